// Formats with a legend of their own, known by the symbols that they have.

#include "core/messages/message.hpp"
#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Gives each of the `characters` a role, but for those that have one, and an end that is named already.
void give(Reading& reading, std::string_view characters, Role role) {
  if ((role == Role::start || role == Role::exit) && reading.has(role)) role = Role::floor;
  for (const char& character : characters) {
    const std::optional<SymbolId> id = reading.table.find({&character, 1});
    if (id && reading.legend[*id] == Role::unknown) reading.legend[*id] = role;
  }
}

/// Whether the user has left the choice to the reader, and has not made a wall of the format's `floor`.
bool may_be_dialect(const Reading& reading, std::string_view floor) {
  const std::optional<SymbolId> id = reading.table.find(floor);
  return reading.request.options.read_as.empty() && !(id && reading.legend[*id] == Role::wall);
}

}  // namespace

void rule::cub3d(Reading& reading) {
  if (!reading.layout.is_cub3d) return;
  give(reading, "1", Role::wall);
  give(reading, "0", Role::floor);
  give(reading, "NSEW", Role::start);
  if (reading.legend[blank] == Role::unknown) reading.legend[blank] = Role::wall;
  reading.knows_terrain = reading.knows_marks = true;
}

void rule::so_long(Reading& reading) {
  const std::optional<SymbolId> wall = reading.table.find("1");
  if (!wall || reading.count("C") == 0 || reading.count("P") == 0 || reading.count("E") == 0 ||
      reading.knows_terrain || !may_be_dialect(reading, "0") ||
      share_of_edge(reading.table, reading.box, set_of({*wall})) < 0.8) {
    return;
  }
  give(reading, "1", Role::wall);
  give(reading, "0C", Role::floor);
  give(reading, "P", Role::start);
  give(reading, "E", Role::exit);
  reading.knows_terrain = reading.knows_marks = true;
}

/// One player, and a goal for each box.
void rule::sokoban(Reading& reading) {
  const std::vector<SymbolId> used = reading.table.used();
  const auto is_of_the_game = [&](SymbolId id) {
    return std::string_view("# -_@+$*.").find(reading.name(id)) != std::string_view::npos;
  };
  const std::int64_t loose_boxes = reading.count("$");
  if (loose_boxes == 0 || loose_boxes != reading.count(".") + reading.count("+") || reading.count("#") == 0 ||
      reading.count("@") + reading.count("+") != 1 ||
      !std::all_of(used.begin(), used.end(), is_of_the_game) || !may_be_dialect(reading, " ")) {
    return;
  }
  give(reading, "#", Role::wall);
  if (reading.legend[*reading.table.find("$")] == Role::unknown) {
    reading.warnings.push_back(
        concat("this is a Sokoban level, and its boxes are read as floor. To walk round them, say ",
               Hint::text("wall", "$"),
               reading.count("*") > 0 ? concat(' ', Hint::text("wall", "*")) : Message(), '.'));
  }
  give(reading, " -_$*.", Role::floor);
  give(reading, "@+", Role::start);
  reading.knows_terrain = reading.knows_marks = true;
}

/// Between 0 and 1 the other rules decide. Any more values are heights, costs or classes, and no legend.
void rule::no_data(Reading& reading) {
  if (reading.layout.no_data.empty()) return;
  const std::optional<SymbolId> missing = reading.table.find(reading.layout.no_data);
  if (missing && reading.legend[*missing] == Role::unknown) reading.legend[*missing] = Role::wall;
  std::vector<SymbolId> values = reading.with(Role::unknown);
  if (values.size() == 1 && reading.request.options.costs.empty()) return reading.assign(values, Role::floor);
  const bool has_both = reading.count("0") > 0 && reading.count("1") > 0;
  std::erase_if(values, [&](SymbolId id) {
    return reading.is(id, "0") || (has_both && (reading.is(id, "1") || reading.table[id].count == 1));
  });
  if (values.size() < 2 || !reading.request.options.wall.empty()) return;
  throw Error(reading.table.place(reading.table[values[0]].first),
              concat("these values could be costs, or kinds of ground. For costs, route and field take ",
                     Hint::toggle("weights"),
                     missing ? concat("; to walk on every cell that has a value, say ",
                                      Hint::text("wall", reading.name(*missing)))
                             : concat("; for ground, name the walls with ", Hint::name("wall")),
                     '.'));
}

}  // namespace gridwalk::detail::text_maze
