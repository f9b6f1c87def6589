// The rules that find the marks of the ends, once walls and floor are known. Two like marks both get the same
// role. What could as well be something else stays unknown.

#include <cstdlib>
#include <tuple>

#include "formats/text/number.hpp"
#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Whether a symbol looks enough like a mark to win over gaps in the frame.
bool is_convincing(const Reading& reading, SymbolId id) {
  return reading.mark(id) != Mark::none || is_arrow(reading.name(id)) || to_number(reading.name(id));
}

/// One letter, in either case. With several, none is taken, except that S is a start before any other.
void take_customary(Reading& reading, Mark wanted, Role role) {
  if (reading.has(role)) return;
  std::vector<SymbolId> ids = reading.with(Role::unknown);
  std::erase_if(ids,
                [&](SymbolId id) { return reading.mark(id) != wanted || !reading.is_customary_mark(id); });
  if (std::any_of(ids.begin(), ids.end(), [&](SymbolId id) { return reading.is(id, "S"); }))
    std::erase_if(ids, [&](SymbolId id) { return !reading.is(id, "S"); });
  if (std::all_of(ids.begin(), ids.end(), [&](SymbolId id) { return reading.is(id, reading.name(ids[0])); }))
    reading.assign(ids, role);
}

std::optional<SymbolId> dots_on_the_floor(const Reading& reading) {
  const std::optional<SymbolId> dot = reading.table.find(".");
  return dot && (reading.legend[*dot] == Role::floor || reading.legend[*dot] == Role::old_solution)
             ? dot
             : std::nullopt;
}

/// Among spaces, one dot is the goal, and so are a few for `P`. Beside `#` the gaps come first.
void take_lone_dot(Reading& reading) {
  const std::optional<SymbolId> dot = dots_on_the_floor(reading);
  if (!dot || reading.table[*dot].count > reading.table[blank].count) return;
  const bool for_p = reading.is(reading.with(Role::start)[0], "P");
  if ((reading.table[*dot].count == 1 || for_p) &&
      !(reading.table.find("#") && (!reading.gaps.empty() || !for_p)))
    reading.legend[*dot] = Role::exit;
}

void take_as_start(Reading& reading, SymbolId id) {
  const Symbol& symbol = reading.table[id];
  const bool has_exit = reading.has(Role::exit);
  const std::size_t gaps = reading.gaps.size();
  if (symbol.count == 2) {
    const bool apart =
        std::abs(symbol.first.x - symbol.second.x) + std::abs(symbol.first.y - symbol.second.y) > 1;
    if (apart && !has_exit && gaps == 0) reading.legend[id] = Role::start;
    return;
  }
  if (symbol.count != 1) return;
  const bool from_given = reading.request.needs_ends && reading.request.from;
  const bool to_given = reading.request.needs_ends && !reading.request.to.empty();
  if (!has_exit && !to_given && (from_given || (reading.mark(id) == Mark::loose_exit && gaps == 1))) {
    reading.legend[id] = Role::exit;
  } else if (has_exit || gaps > 0 || (to_given && !from_given) || reading.mark(id) == Mark::loose_start) {
    reading.legend[id] = Role::start;
  }
}

void take_as_exit(Reading& reading, SymbolId id) {
  const Symbol& symbol = reading.table[id];
  const bool several = symbol.count <= 4 && reading.gaps.empty() && reading.request.to.empty() &&
                       (reading.mark(id) == Mark::loose_exit || to_number(symbol.name));
  if (several || (symbol.count == 1 && (reading.gaps.empty() || is_convincing(reading, id))))
    reading.legend[id] = Role::exit;
}

}  // namespace

/// `P` among dots and `%` walls, with no ghost unless spaces show that the dots are not just the floor.
/// Capsules are floor. A `G` could be a ghost or the goal, so with one there is no exit until an option names
/// it.
void rule::pacman(Reading& reading) {
  const std::vector<SymbolId> rest = reading.with(Role::unknown);
  const bool has_spaces = reading.table[blank].count > 0;
  const auto is_of_the_game = [&](SymbolId id) {
    return reading.is(id, "P") || reading.is(id, "o") || (reading.is(id, "G") && has_spaces);
  };
  const std::optional<SymbolId> food = dots_on_the_floor(reading);
  if (reading.has(Role::exit) || !food || reading.count("P") + reading.count("p") == 0 ||
      reading.count("%") == 0 || (!reading.gaps.empty() && !has_spaces) ||
      !std::all_of(rest.begin(), rest.end(), is_of_the_game)) {
    return;
  }
  take_customary(reading, Mark::start, Role::start);
  for (const SymbolId id : rest) {
    if (reading.is(id, "o")) reading.legend[id] = Role::floor;
  }
  if (!reading.has(Role::unknown)) reading.legend[*food] = Role::exit;
  reading.knows_marks = true;
}

/// Two symbols that occur once each. The start is the more start-like, else the lower number, else the first.
void rule::two_marks(Reading& reading) {
  const Table& table = reading.table;
  const std::vector<SymbolId> pair = reading.with(Role::unknown);
  if (reading.has(Role::start) || reading.has(Role::exit)) return;
  if (pair.size() != 2 || table[pair[0]].count != 1 || table[pair[1]].count != 1) return;
  if (reading.mark(pair[0]) == Mark::start && reading.is(pair[0], reading.name(pair[1]))) return;
  if (!reading.gaps.empty() && !(is_convincing(reading, pair[0]) && is_convincing(reading, pair[1]))) return;
  const auto order = [&](SymbolId id) {
    // S is a start before A and P. B begins and X exits, where E can be either an end or an entrance.
    const int rank = reading.is(id, "S")   ? -1
                     : reading.is(id, "B") ? 5
                     : reading.is(id, "X") ? 9
                                           : 2 * static_cast<int>(reading.mark(id));
    return std::tuple(rank, to_number(table[id].name).value_or(0), table[id].first.y, table[id].first.x);
  };
  const bool swapped = order(pair[1]) < order(pair[0]);
  reading.legend[pair[swapped ? 1 : 0]] = Role::start;
  reading.legend[pair[swapped ? 0 : 1]] = Role::exit;
}

void rule::usual_marks(Reading& reading) {
  take_customary(reading, Mark::start, Role::start);
  take_customary(reading, Mark::exit, Role::exit);
}

/// The one symbol that is left over is the end that is missing.
void rule::last_mark(Reading& reading) {
  const std::vector<SymbolId> rest = reading.with(Role::unknown);
  if (rest.size() == 1 && !reading.has(Role::start)) return take_as_start(reading, rest[0]);
  if (!reading.has(Role::start) || reading.has(Role::exit)) return;
  if (rest.size() == 1) take_as_exit(reading, rest[0]);
  if (rest.empty()) take_lone_dot(reading);
}

}  // namespace gridwalk::detail::text_maze
