// The rules for symbols that are neither wall, floor nor the mark of an end.

#include "core/messages/message.hpp"
#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Whether a symbol could mark an end. In a format with marks of its own, no other letter does.
bool may_be_an_end(const Reading& reading, SymbolId id) {
  return reading.is_customary_mark(id) && !(reading.knows_marks && reading.knows_terrain &&
                                            reading.has(Role::start) && reading.has(Role::exit));
}

/// Whether a symbol is floor, provided that the ends are known.
bool is_label(const Reading& reading, SymbolId id) {
  const Request& request = reading.request;
  const bool named = !request.options.start.empty() || !request.options.exit.empty();
  if (reading.table[id].count <= 2 && (reading.in_art || (named && reading.leaning(id) <= 0))) return true;
  if (!may_be_an_end(reading, id)) return !request.options.wall.empty();
  return named || !request.needs_ends || request.from || !request.to.empty();
}

}  // namespace

void rule::labels(Reading& reading) {
  const Request& request = reading.request;
  const bool knows_ends =
      (request.from || reading.has(Role::start)) && (!request.to.empty() || reading.has(Role::exit));
  if (request.needs_ends && !knows_ends) return;
  for (const SymbolId id : reading.with(Role::unknown)) {
    if (is_label(reading, id)) reading.legend[id] = Role::floor;
  }
}

/// A few things inside the maze, such as coins or enemies, are no doubt if the fewest steps are the same
/// whether they are wall or floor. As walls, they give a route that is right either way. On the edge they
/// could be a title or an end.
void rule::either_way(Reading& reading) {
  const Table& table = reading.table;
  const Request& request = reading.request;
  const std::vector<SymbolId> things = reading.with(Role::unknown);
  const std::vector<Cell>& exits = request.to.empty() ? reading.exits : request.to;
  if (things.empty() || things.size() > 6 || !request.needs_ends ||
      (!request.from && reading.starts.size() != 1))
    return;
  const bool sure_of_ends = reading.knows_marks || (request.from && !request.to.empty());
  std::int64_t cells = 0;
  std::string names;
  for (const SymbolId id : things) {
    if (may_be_an_end(reading, id) || table[id].name == "\t") return;
    if (!sure_of_ends && table[id].count == 1 && reading.mark(id) != Mark::none) return;
    cells += table[id].count;
    names += concat(names.empty() ? "" : ", ", quote(table[id].name));
  }
  const Box around = box_around(table, set_of(things));
  const Box& box = reading.box;
  if (cells * 8 > box.area() || around.left == box.left || around.top == box.top ||
      around.right == box.right || around.bottom == box.bottom)
    return;

  const Cell start = request.from ? *request.from : reading.starts[0];
  const auto steps = [&](const SymbolSet& open) { return fewest_steps(table, box, start, exits, open); };
  SymbolSet open = ~set_of(reading.with(Role::wall));
  open[blank] = reading.legend[blank] != Role::wall;
  const std::optional<std::int64_t> around_them = steps(open & ~set_of(things));
  if (!around_them || around_them != steps(open)) return;
  reading.assign(things, Role::wall);
  reading.warnings.emplace_back(concat(table.place(table[things[0]].first), ": ", names,
                                       " could be wall or floor, and is read as wall. The fewest steps "
                                       "north, south, west and east are the same either way."));
}

void rule::refuse_leftovers(Reading& reading) {
  if (!reading.has(Role::unknown)) return;
  const SymbolId id = reading.with(Role::unknown).front();
  if (!is_label(reading, id) && !may_be_an_end(reading, id)) throw reading.unexplained(id);
  throw Error(reading.table.place(reading.table[id].first),
              concat("cannot tell whether ", quote(reading.name(id)), " marks an end. Name the ends with ",
                     Hint::name("start"), " and ", Hint::name("exit"), ", or give ", Hint::cell("from"),
                     " and ", Hint::cell("to"), '.'));
}

}  // namespace gridwalk::detail::text_maze
