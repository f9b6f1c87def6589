#include "formats/text_maze/rules/reading.hpp"

#include <array>

#include "core/messages/message.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// When a rule applies.
enum class When { always, in_art, in_cells, terrain_unknown, wall_in_doubt, marks_unknown };

struct NamedRule {
  /// Empty for a step that only looks, or only refuses.
  std::string_view name;
  When when;
  void (*apply)(Reading&);
};

void take_named(Reading& reading) { reading.legend = named_legend(reading.table, reading.request.options); }

void open_spaces(Reading& reading) {
  if (reading.legend[blank] == Role::unknown) reading.legend[blank] = Role::floor;
}

void place_marks(Reading& reading) {
  reading.starts = reading.cells_with(Role::start);
  reading.exits = reading.cells_with(Role::exit);
}

/// docs/formats.md says what each one does.
constexpr auto rule_table = std::to_array<NamedRule>({
    {"named", When::always, take_named},
    {"lines", When::in_art, rule::lines},
    {"cub3d", When::in_cells, rule::cub3d},
    {"so-long", When::in_cells, rule::so_long},
    {"sokoban", When::in_cells, rule::sokoban},
    {"no-data", When::in_cells, rule::no_data},
    {"", When::in_cells, rule::set_marks_aside},
    {"rest-is-floor", When::in_cells, rule::rest_is_floor},
    {"solid", When::terrain_unknown, rule::solid},
    {"usual-wall", When::terrain_unknown, rule::usual_wall},
    {"given-end", When::wall_in_doubt, rule::given_end},
    {"frame", When::wall_in_doubt, rule::frame},
    {"joins-marks", When::wall_in_doubt, rule::joins_marks},
    {"corridors", When::wall_in_doubt, rule::corridors},
    {"custom", When::wall_in_doubt, rule::custom},
    {"usual-floor", When::terrain_unknown, rule::usual_floor},
    {"more-walls", When::terrain_unknown, rule::more_walls},
    {"old-solution", When::terrain_unknown, rule::old_solution},
    {"old-solution", When::in_art, rule::old_solution_in_art},
    {"usual-floor", When::always, open_spaces},
    {"", When::always, rule::look_for_gaps},
    {"pacman", When::marks_unknown, rule::pacman},
    {"two-marks", When::marks_unknown, rule::two_marks},
    {"usual-marks", When::marks_unknown, rule::usual_marks},
    {"last-mark", When::marks_unknown, rule::last_mark},
    {"labels", When::always, rule::labels},
    {"", When::always, place_marks},
    {"either-way", When::in_cells, rule::either_way},
    {"", When::always, rule::refuse_leftovers},
    {"like-marks", When::always, rule::like_marks},
    {"gaps", When::always, rule::gaps},
    {"", When::always, rule::check_ends},
});

bool applies(When when, const Reading& reading) {
  switch (when) {
    case When::in_art:
      return reading.in_art;
    case When::in_cells:
      return !reading.in_art;
    case When::terrain_unknown:
      return !reading.in_art && !reading.knows_terrain;
    case When::wall_in_doubt:
      return reading.candidates.has_value();
    case When::marks_unknown:
      return !reading.knows_marks;
    default:
      return true;
  }
}

}  // namespace

std::vector<std::string> apply_rules(Reading& reading) {
  constexpr std::array<std::string_view, 6> role_names{"",          "wall",    "floor", "an old solution",
                                                       "the start", "the exit"};
  std::vector<std::string> citations;
  for (const NamedRule& rule : rule_table) {
    if (!applies(rule.when, reading)) continue;
    const auto roles = reading.legend.roles;
    const std::size_t starts = reading.starts.size();
    const std::size_t exits = reading.exits.size();
    rule.apply(reading);
    std::string decided;
    for (const SymbolId id : reading.table.used()) {
      if (reading.legend[id] != roles[id])
        decided += concat(", ", quote(reading.name(id)), " is ",
                          role_names[static_cast<std::size_t>(reading.legend[id])]);
    }
    if (reading.starts.size() != starts) decided += ", chose the start";
    if (reading.exits.size() != exits) decided += ", chose the exit";
    if (!rule.name.empty() && !decided.empty())
      citations.push_back(concat("rule ", rule.name, ':', decided.substr(1)));
  }
  return citations;
}

std::vector<Cell> Reading::cells_with(Role role) const {
  std::vector<Cell> cells;
  for (const SymbolId id : with(role)) {
    const std::vector<Cell> more = table.cells_of(id);
    cells.insert(cells.end(), more.begin(), more.end());
  }
  std::sort(cells.begin(), cells.end(), reads_before);
  return cells;
}

bool Reading::is_customary_mark(SymbolId id) const {
  if (mark(id) != Mark::start && mark(id) != Mark::exit) return false;
  const bool may_be_many = mark(id) == Mark::exit && name(id) != "_" && !is(id, "B");
  return table[id].count <= 4 ||
         (may_be_many && table[id].count * 8 <= std::int64_t{table.width()} * table.height());
}

Error Reading::wall_in_doubt(WallCandidates pair) const {
  return {table.place(table[pair.likely].first),
          concat("either ", quote(name(pair.likely)), " or ", quote(name(pair.other)),
                 " could be the wall. Say which, with ", Hint::text("wall", name(pair.likely)), " or ",
                 Hint::text("wall", name(pair.other)), '.')};
}

Error Reading::unexplained(SymbolId id) const {
  const Place place = table.place(table[id].first);
  if (name(id) == "\t") return {place, "a tab, which could stand for any number of cells. Use spaces."};
  Message walls;
  for (const SymbolId wall : with(Role::wall)) walls += concat(' ', Hint::text("wall", name(wall)));
  Message message =
      concat("cannot tell what ", quote(name(id)), " is. For a wall, say", walls, ' ',
             Hint::text("wall", name(id)), "; for floor, ",
             walls.empty() ? concat("route and field take ", Hint::text("cost", name(id) + "=1"))
                           : concat("just", walls),
             "; for an end, ", Hint::name("start"), " or ", Hint::name("exit"), '.');
  if (to_number(name(id)))
    message +=
        concat(" If the numbers are costs, route and field read them with ", Hint::toggle("weights"), '.');
  const std::vector<Row>& rows = layout.rows;
  const bool may_be_title = !in_art && !layout.is_list && layout.no_data.empty() && rows.size() > 2 &&
                            request.options.first_line == 0 &&
                            std::count(table.row(0).begin(), table.row(0).end(), id) == table[id].count;
  if (may_be_title)
    message += concat(" If this line is a title, say ",
                      Hint::number("first_line", static_cast<double>(rows[1].line + 1)), '.');
  return {place, message};
}

}  // namespace gridwalk::detail::text_maze
