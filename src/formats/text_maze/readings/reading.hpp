#pragma once

// Deciding what a text maze means. A reading gives every symbol a role and says where the ends are. Whole
// readings are listed, and each is scored once from one table. Those that come near the best are solved, and
// the file is refused unless they agree.

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/compass.hpp"
#include "core/messages/message.hpp"
#include "formats/agreement.hpp"
#include "formats/text_maze/legend.hpp"
#include "formats/text_maze/shape.hpp"

namespace gridwalk::detail::text_maze {

/// The share of the edge that must be wall for there to be a frame at all, and for a frame to be evidence of
/// which symbol is the wall. Obstacles in the open seldom leave less than a fifth of the edge to the floor.
inline constexpr double least_frame = 0.6;
inline constexpr double whole_frame = 0.8;
/// More cells of one letter than this are ground, unless it is a customary exit.
inline constexpr int most_like_marks = 4;

/// A maze as it is drawn, and what the user has said of it.
struct Drawing {
  const TextLayout& layout;
  /// For wall art, the table at the scale of `Rules::thin_walls`.
  const Table& table;
  const Request& request;
  bool in_art = false;
  /// Around all that is not blank.
  CellBox box = box_around(table, table.where([](SymbolId id) { return id != blank; }));

  [[nodiscard]] Cell in_map(Cell cell) const {
    return in_art ? Cell{(cell.x - 1) / 2, (cell.y - 1) / 2} : cell;
  }
  [[nodiscard]] double edge_share(const Symbols& ids) const { return share_of_edge(table, box, ids); }
  /// Whether so many cells are too few to be the ground of the map.
  [[nodiscard]] bool is_sparse(std::int64_t cells) const {
    return cells * 8 <= std::int64_t{table.width()} * table.height();
  }
  /// Whether a symbol is a customary start or exit, and too rare to be the floor.
  [[nodiscard]] bool is_customary_mark(SymbolId id) const {
    const bool may_be_many = table[id].mark == Mark::exit && !is_among(table[id].name, "_ b");
    return is_customary(table[id].mark) &&
           (table[id].count <= most_like_marks || (may_be_many && is_sparse(table[id].count)));
  }
};

/// Where a reading puts the start, or the exits.
struct End {
  enum class Kind { missing, mark, gap, numbers };

  Kind kind = Kind::missing;
  /// In reading order, and in the cells of the table.
  std::vector<Cell> cells = {};
  /// Whether it is one cell or one gap. A start in a wide gap is its first cell.
  bool is_single = false;
  /// What it is marked with: one symbol, or both cases of a letter.
  Symbols symbols = {};
  std::string_view name = {};
  /// `Mark::start` and `Mark::exit` are only for a mark that is customary or named.
  Mark use = Mark::none;
  /// By an option, or by the format.
  bool is_named = false;
  /// Whether numbers give it, and the drawing has a gap or a mark there.
  bool is_confirmed = false;
  /// -1 if it is one end and the user's start is on it, 1 if the user's exit is, and otherwise 0.
  int given = 0;

  /// Whether its mark looks like an exit's but has other uses. `X` is as often a start.
  [[nodiscard]] bool is_loose_exit() const { return use == Mark::loose_exit && !same_word(name, "X"); }
  /// Whether it stands next to one of a gap's cells.
  [[nodiscard]] bool is_beside(const std::vector<Cell>& gap) const {
    return std::ranges::any_of(gap, [&](Cell cell) { return manhattan(cell, cells[0]) == 1; });
  }
  [[nodiscard]] std::string describe() const {
    return kind == Kind::mark ? quote(name) : kind == Kind::gap ? "the gap" : "the numbered cell";
  }
};

/// Something that speaks for a reading, or against it.
struct Feature {
  std::string_view name;
  int points = 0;
  /// How often the reading has it.
  int times = 0;
  /// Whether it counts only if a route joins the reading's ends.
  bool needs_route = false;
};

/// What a reading answers.
struct SolvedReading : RouteEnds {
  /// Empty if it has no route.
  std::optional<std::int64_t> steps = {};
};

struct Reading {
  /// What is still unknown once the ends are placed is left over: coins or enemies, say.
  Legend legend = {};
  /// The game or program whose legend it is, if any. No other symbol then marks an end.
  std::string_view dialect = {};
  /// The two symbols that could be wall and floor either way round. They are the same if there is no such
  /// pair.
  SymbolId wall = blank;
  SymbolId floor = blank;
  /// The start that the user gave, or else the exit, if it is on either of those two.
  std::optional<Cell> given = {};
  /// The symbols that seem to mark ends, and so are no ground.
  Symbols marks = {};
  std::optional<CellBox> frame = {};
  /// Those in the frame that may be ends: open cells side by side, in reading order.
  std::vector<std::vector<Cell>> gaps = {};
  End start = {};
  End exit = {};
  std::vector<Feature> features = {};
  /// Its place in the list, which breaks ties.
  int number = 0;
  /// Set once it has been solved.
  std::optional<SolvedReading> answer = {};
  std::vector<Message> warnings = {};

  [[nodiscard]] bool has_route() const { return answer && answer->steps; }
  [[nodiscard]] bool has_like_marks() const {
    return start.kind == End::Kind::mark && start.symbols == exit.symbols;
  }
};

/// The symbols that are neither wall, floor nor an end.
[[nodiscard]] inline Symbols left_over(const Drawing& drawing, const Reading& reading) {
  return with_role(drawing.table, reading.legend, Role::unknown);
}

/// The legend that options name, or that a game or program has fixed, and nothing that is a guess.
[[nodiscard]] Reading known_legend(const Drawing& drawing);

/// Whether the map is whole numbers between commas, with -1 among them, as Tiled exports a layer.
[[nodiscard]] bool may_be_tiles(const Drawing& drawing);

/// The readings of walls and floor, which have no ends yet. The first is the plainest: the customary one.
[[nodiscard]] std::vector<Reading> list_terrains(const Drawing& drawing);

/// Whether the cells of `ids` are one thin line, whose tips are at the reading's marks or in its frame.
[[nodiscard]] bool is_line_between_ends(const Drawing& drawing, const Reading& reading, const Symbols& ids);

/// Calls `take` with each way to give `terrain` its ends.
void list_ends(const Drawing& drawing, Reading terrain, const std::function<void(Reading)>& take);

/// The whole readings that come near the best, the likeliest first. If there are several, those that have
/// both ends are solved.
[[nodiscard]] std::vector<Reading> plausible_readings(const Drawing& drawing);

/// The exits and then the start, in the cells of the map. The request's come before the reading's.
[[nodiscard]] std::vector<Cell> ends_of(const Drawing& drawing, const Reading& reading);
[[nodiscard]] bool has_both_ends(const Drawing& drawing, const Reading& reading);

/// The box outside which spaces are only margin: the frame, or all that is drawn if the floor is not spaces.
[[nodiscard]] std::optional<CellBox> box_within_margin(const Drawing& drawing, const Reading& reading);

/// The open cells of a reading, with that margin blocked. What is left over counts as floor.
[[nodiscard]] Grid floor_of(const Drawing& drawing, const Reading& reading);

/// Solves a reading that has both ends.
[[nodiscard]] SolvedReading solve(const Drawing& drawing, const Reading& reading);

/// The reading to answer with, in which every symbol has a role. With `Request::needs_ends` it has one start
/// and an exit, or the request does. Throws where plausible readings give different answers.
[[nodiscard]] Reading decide(const Drawing& drawing);

}  // namespace gridwalk::detail::text_maze
