#pragma once

// A text maze part of the way to being understood, and the rules that take it further.

#include <algorithm>
#include <optional>
#include <vector>

#include "formats/document.hpp"
#include "formats/text_maze/frame.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {

/// Two symbols of which either could be the wall, such as 1 and 0.
struct WallCandidates {
  /// The one that is more often a wall, unless neither is.
  SymbolId likely = blank;
  SymbolId other = blank;
};

struct Reading {
  const Layout& layout;
  /// For wall art, the table at the scale of `Rules::thin_walls`.
  const Table& table;
  const Request& request;
  bool in_art = false;
  Box box = drawn_box(table);

  Legend legend = {};
  /// The symbols that seem to mark ends, and all the others with the commonest first.
  std::vector<SymbolId> marks = {};
  std::vector<SymbolId> ground = {};
  /// Set while the wall is in doubt.
  std::optional<WallCandidates> candidates = {};
  /// Whether a rule has left nothing to guess, of the walls or of the marks.
  bool knows_terrain = false;
  bool knows_marks = false;
  std::optional<Box> frame = {};
  std::vector<Gap> gaps = {};
  /// In reading order, and in the cells of `table`.
  std::vector<Cell> starts = {};
  std::vector<Cell> exits = {};
  std::vector<Message> warnings = {};

  [[nodiscard]] std::vector<SymbolId> with(Role role) const { return with_role(table, legend, role); }
  [[nodiscard]] bool has(Role role) const { return !with(role).empty(); }
  [[nodiscard]] const std::string& name(SymbolId id) const { return table[id].name; }
  [[nodiscard]] int leaning(SymbolId id) const { return wall_leaning(name(id)); }
  [[nodiscard]] Mark mark(SymbolId id) const { return mark_of(name(id)); }
  [[nodiscard]] bool is(SymbolId id, std::string_view letter) const { return same_letter(name(id), letter); }
  [[nodiscard]] std::int64_t count(std::string_view symbol) const {
    const std::optional<SymbolId> id = table.find(symbol);
    return id ? table[*id].count : 0;
  }
  [[nodiscard]] Cell in_map(Cell cell) const {
    return in_art ? Cell{(cell.x - 1) / 2, (cell.y - 1) / 2} : cell;
  }
  /// The cells of the symbols with one role, in reading order.
  [[nodiscard]] std::vector<Cell> cells_with(Role role) const;
  /// Whether a symbol is a customary start or exit, and too rare to be the floor.
  [[nodiscard]] bool is_customary_mark(SymbolId id) const;
  [[nodiscard]] Error wall_in_doubt(WallCandidates pair) const;
  /// The fault of a symbol that is left with no role.
  [[nodiscard]] Error unexplained(SymbolId id) const;

  void assign(const std::vector<SymbolId>& ids, Role role) {
    for (const SymbolId id : ids) legend[id] = role;
  }
};

/// Applies every rule in order, so that each symbol has a role, and says what each rule decided. With
/// `Request::needs_ends` there is then one start and an exit, in the reading or the request. Throws for a
/// doubt.
[[nodiscard]] std::vector<std::string> apply_rules(Reading& reading);

/// The rules, which the table in reading.cpp names and puts in order.
namespace rule {

// dialects.cpp
void cub3d(Reading& reading);
void so_long(Reading& reading);
void sokoban(Reading& reading);
void no_data(Reading& reading);
// terrain.cpp
void lines(Reading& reading);
void set_marks_aside(Reading& reading);
void rest_is_floor(Reading& reading);
void solid(Reading& reading);
void usual_wall(Reading& reading);
void usual_floor(Reading& reading);
void more_walls(Reading& reading);
// choose_wall.cpp
void given_end(Reading& reading);
void frame(Reading& reading);
void joins_marks(Reading& reading);
void corridors(Reading& reading);
void custom(Reading& reading);
// old_solution.cpp
void old_solution(Reading& reading);
void old_solution_in_art(Reading& reading);
// marks.cpp
void pacman(Reading& reading);
void two_marks(Reading& reading);
void usual_marks(Reading& reading);
void last_mark(Reading& reading);
// leftovers.cpp
void labels(Reading& reading);
void either_way(Reading& reading);
void refuse_leftovers(Reading& reading);
// ends.cpp
void look_for_gaps(Reading& reading);
void like_marks(Reading& reading);
void gaps(Reading& reading);
void check_ends(Reading& reading);

}  // namespace rule
}  // namespace gridwalk::detail::text_maze
