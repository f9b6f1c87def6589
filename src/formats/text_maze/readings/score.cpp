// Scores whole readings from one table of features. Only one feature is dear: whether a route joins the ends.
// So until it is solved a reading has a least and a most score, and it is solved only while that could change
// which readings are plausible.

#include <algorithm>
#include <array>
#include <utility>

#include "formats/text/number.hpp"
#include "formats/text_maze/readings/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// A reading this far behind the best is not plausible. The points of every feature are set against it.
constexpr int clear_lead = 3;
/// A wall and a floor that lean this far apart, such as `X` and `0`, are seldom the other way round.
constexpr int strong_custom = 3;
/// A refusal with more choices than this would help nobody, and each costs a search.
constexpr std::size_t most_solved_readings = 6;

/// How often each pattern of `ids` occurs in a square of four cells. From the highest, a pattern's bits are
/// the top left, bottom left, top right and bottom right.
std::array<std::int64_t, 16> count_squares(const Table& table, const Symbols& ids) {
  const std::array<bool, max_symbols> wanted = set_of(ids);
  std::array<std::int64_t, 16> squares{};
  for (int y = 0; y < table.height(); ++y) {
    const std::span<const SymbolId> row = table.row(y);
    const std::span<const SymbolId> above = y > 0 ? table.row(y - 1) : row.first(0);
    for (std::size_t x = 0, square = 0; x < row.size(); ++x) {
      square = (square << 2 | (x < above.size() && wanted[above[x]] ? 2 : 0) | (wanted[row[x]] ? 1 : 0)) & 15;
      ++squares[square];
    }
  }
  return squares;
}

/// The separate pieces that some symbols make, less their holes (Euler's number). Each top left corner begins
/// a piece, and each inner corner joins two or closes a hole.
std::int64_t count_pieces(const std::array<std::int64_t, 16>& squares) {
  return squares[0b0001] + squares[0b1001] - squares[0b0111];
}

/// Whether every cell an even number of rows and columns from `cell` is one of `ids`.
bool fills_every_second(const Table& table, Cell cell, const Symbols& ids) {
  const std::array<bool, max_symbols> wanted = set_of(ids);
  for (int y = cell.y % 2; y < table.height(); y += 2) {
    for (int x = cell.x % 2; x < table.width(); x += 2) {
      if (!wanted[table.at({x, y})]) return false;
    }
  }
  return true;
}

/// What custom and the shapes say of a terrain's wall and floor. It is measured once, for all its ends.
struct WallEvidence {
  const Drawing& drawing;
  const Reading& terrain;
  const Table& table = drawing.table;
  const Symbol& wall = table[terrain.wall];
  const Symbol& floor = table[terrain.floor];
  const Symbols open = table.where([&](SymbolId id) { return terrain.legend[id] != Role::wall; });

  bool is_pair = terrain.wall != terrain.floor;
  int custom = wall.leaning - floor.leaning;
  bool is_tiled = is_pair && may_be_tiles(drawing);
  bool is_sure = wall.is_solid || terrain.floor == blank || custom >= strong_custom;
  bool is_unmistakable = is_pair && is_sure && !is_tiled && !is_path(terrain.wall, terrain.floor);
  bool is_framed = is_pair && !is_unmistakable && edge_with_marks(terrain.wall) >= whole_frame;
  /// A few obstacles in the open are less than a sixth of the map, and are in many pieces.
  bool frames_much_floor = is_framed && floor.count * 6 >= std::int64_t{table.width()} * table.height();
  bool has_corridors = frames_much_floor && custom <= 0 && floor.count >= 7 &&
                       count_pieces(count_squares(table, open)) <= 1 + floor.count / 32;
  /// A thick frame could be the ground round obstacles, unless it is closed and custom or plenty speaks for
  /// it.
  bool may_be_thick = custom > 0 || (custom < 0 && 3 * floor.count > wall.count);
  bool has_clear_frame =
      is_framed && ((may_be_thick && drawing.edge_share({terrain.wall}) == 1) || is_thin(terrain.wall));
  /// A mark in a corner has no way into a frame.
  bool has_marks_on_floor =
      custom < 0 && !terrain.marks.empty() && all_marks([&](Cell cell) {
        return !drawing.box.has_corner(cell) && count_neighbours(table, cell, {terrain.floor}) > 0;
      });
  /// Too much to be obstacles in the open, with no old solution on it, and not like a frame.
  bool has_plentiful_floor = is_pair && custom <= 0 &&
                             2 * floor.count > wall.count&& open.size() == terrain.marks.size() + 1 &&
                             edge_with_marks(terrain.floor) <
                                 (is_thin(terrain.floor) ? least_frame : whole_frame);
  /// Rooms and posts look alike, but a mark is never on a post.
  bool has_rooms = is_pair && !is_unmistakable && std::min(table.width(), table.height()) >= 5 &&
                   !all_marks([&](Cell room) {
                     return !fills_every_second(table, room, open) ||
                            !fills_every_second(table, {room.x + 1, room.y + 1}, {terrain.wall});
                   });
  bool has_given_end = terrain.given && table.at(*terrain.given) == terrain.floor;
  bool has_one_path = is_pair && is_path(terrain.floor, terrain.wall);

  [[nodiscard]] bool all_marks(const std::function<bool(Cell)>& test) const {
    return std::ranges::all_of(terrain.marks, [&](SymbolId mark) { return test(table[mark].first); });
  }
  [[nodiscard]] double edge_with_marks(SymbolId id) const {
    return drawing.edge_share({id}) + drawing.edge_share(terrain.marks);
  }
  /// Whether a symbol makes lines rather than areas, as the walls of a maze do.
  [[nodiscard]] bool is_thin(SymbolId id) const {
    return count_squares(table, {id})[0b1111] * 6 <= table[id].count;
  }
  /// Whether a symbol such as `#` draws one path from mark to mark, over ground that could be a wall.
  [[nodiscard]] bool is_path(SymbolId line, SymbolId ground) const {
    return table[line].is_solid && table[line].count > 3 && table[ground].leaning > sure_floor &&
           drawing.edge_share({ground}) >= 0.5 && is_line_between_ends(drawing, terrain, {line});
  }
};

std::vector<Feature> features_of(const Drawing& drawing, const WallEvidence& walls, const Reading& reading) {
  using enum End::Kind;
  const Request& request = drawing.request;
  const ReadOptions& options = request.options;
  const End& start = reading.start;
  const End& exit = reading.exit;
  const bool is_maze = request.needs_ends;
  const bool is_told = request.from || !request.to.empty();
  // In wall art, and once options have named symbols, other letters are labels.
  const bool has_labels =
      drawing.in_art || !options.wall.empty() || !options.start.empty() || !options.exit.empty();
  // How much a lone symbol looks like a mark, outside any customary use. With an end given, the file's own
  // mark for that end is only a label.
  const auto likeness = [&](const End& end, Mark role) {
    if (end.kind != mark || !end.is_single || end.use == role || reading.has_like_marks()) return 0;
    if (end.use == Mark::none) return is_arrow(end.name) || to_number(end.name) ? 1 : 0;
    return has_labels || (is_told && is_customary(end.use)) ? 1 : 2;
  };
  const auto is_by_a_mark = [&](const auto& cells) {
    return start.is_beside(cells) || exit.is_beside(cells);
  };
  const bool ignores_gaps =
      !reading.gaps.empty() && start.kind == mark && exit.kind == mark && !(is_maze && is_told);
  const Symbols unused = left_over(drawing, reading);
  const bool ignores_exit =
      (ignores_gaps && !std::ranges::all_of(reading.gaps, is_by_a_mark)) ||
      std::ranges::any_of(unused, [&](SymbolId id) { return drawing.table[id].mark == Mark::exit; });
  const bool coin_beats_exit = exit.kind == gap ? start.is_loose_exit() && reading.gaps.size() > 1
                                                : ignores_exit && is_among(exit.name, "c $ * ! ⭐");
  const bool has_strange_marks = start.kind == mark && exit.kind == mark && start.use == Mark::none &&
                                 exit.use == Mark::none && !is_told;
  const bool is_s = start.use == Mark::start && same_word(start.name, "S");
  const bool is_on_mark = (start.kind == mark && start.given < 0) || (exit.kind == mark && exit.given > 0);
  const bool is_given_surely = walls.custom > 0 || (walls.is_framed && walls.custom > -strong_custom);
  const int lacking =
      int{start.kind == missing && !request.from} + int{exit.kind == missing && request.to.empty()};
  // Unless a maze is being solved, gaps are no evidence.
  const bool can_solve =
      has_both_ends(drawing, reading) && (is_maze || (start.kind != gap && exit.kind != gap));
  return {{"the customary wall", 3, walls.custom > 0},
          {"a wall that is seldom anything else", 14, walls.is_unmistakable},
          {"a frame", walls.has_clear_frame ? 6 : 1,
           walls.custom > 0 ? walls.is_framed : walls.custom == 0 && walls.has_clear_frame},
          {"a frame round marks, against custom", 3, walls.has_clear_frame && walls.has_marks_on_floor},
          {"corridors in a frame", 6, walls.has_corridors},
          {"the rooms and posts of a generated maze", 4, walls.has_rooms},
          {"the same, in a frame or with a route", 4, walls.has_rooms, can_solve && !walls.is_framed},
          {"floor that is one path from mark to mark", 2, walls.has_one_path},
          {"-1 in most cells, as from Tiled", 3,
           walls.is_tiled && walls.floor.name == "-1" && walls.floor.count > walls.wall.count},
          {"a given end on the floor", 2, walls.has_given_end},
          {"the same, on customary floor or in a frame", 8, walls.has_given_end && is_given_surely},
          {"a customary or named mark", 4, int{start.use == Mark::start} + int{exit.use == Mark::exit}},
          {"a symbol that looks like a mark", 1, likeness(start, Mark::start) + likeness(exit, Mark::exit)},
          {"S for the start", is_told || has_labels ? 3 : 1, is_s},
          {"a given end on a mark", 5, is_on_mark && !reading.has_like_marks()},
          {"numbers that give a gap or a mark", 5, int{start.is_confirmed} + int{exit.is_confirmed}},
          {"numbers for both ends, beside strange marks", -6,
           drawing.layout.other_numbers.size() == 4 && has_strange_marks},
          {"a gap for each end", 1, is_maze && start.kind == gap && exit.kind == gap},
          {"gaps that are not used", -1, ignores_gaps},
          {"an end that could be a coin, in place of an exit", -3, coin_beats_exit},
          {"several starts", -2, start.kind == mark && !start.is_single},
          {"a symbol that is left over", -3, static_cast<int>(unused.size())},
          {"an end that is missing", -1, is_maze ? lacking : 0},
          {"a route", 2, can_solve, true},
          {"a route through a frame", 3,
           can_solve && walls.frames_much_floor && (walls.has_marks_on_floor || exit.kind == gap), true},
          {"a route over plentiful floor, not customary", 1, can_solve && walls.has_plentiful_floor, true}};
}

int score_of(const Reading& reading, bool has_route) {
  int score = 0;
  for (const Feature& feature : reading.features)
    score += has_route || !feature.needs_route ? feature.points * feature.times : 0;
  return score;
}

/// Puts the best first, and drops those that cannot come near it.
void rank(std::vector<Reading>& readings) {
  const auto least = [](const Reading& reading) { return score_of(reading, reading.has_route()); };
  std::ranges::sort(readings, {}, [&](const Reading& each) { return std::pair(-least(each), each.number); });
  std::erase_if(readings, [best = least(readings[0])](const Reading& reading) {
    return score_of(reading, !reading.answer || reading.has_route()) + clear_lead <= best;
  });
}

/// Makes floor of the leftover symbols that are only labels: marks that options have overridden, say.
void open_labels(const Drawing& drawing, Reading& reading) {
  const Request& request = drawing.request;
  const bool named = !request.options.start.empty() || !request.options.exit.empty();
  const bool told = named || !request.needs_ends || request.from || !request.to.empty();
  // In a game with marks of its own, no other letter is one.
  const bool is_whole_game =
      !reading.dialect.empty() && reading.exit.kind == End::Kind::mark && reading.dialect != "Pacman";
  for (const SymbolId id : left_over(drawing, reading)) {
    const Symbol& symbol = drawing.table[id];
    const bool stood_on = symbol.count == 1 &&
                          (request.from == symbol.first || std::ranges::count(request.to, symbol.first) > 0);
    const bool is_label = symbol.count <= 2 && (drawing.in_art || stood_on || (named && symbol.leaning <= 0));
    if (is_label || (told && !is_whole_game && drawing.is_customary_mark(id)) ||
        !request.options.wall.empty())
      reading.legend[id] = Role::floor;
  }
}

}  // namespace

std::vector<Reading> plausible_readings(const Drawing& drawing) {
  std::vector<Reading> listed;
  for (int count = 0; const Reading& terrain : list_terrains(drawing)) {
    const WallEvidence walls{drawing, terrain};
    list_ends(drawing, terrain, [&](Reading reading) {
      reading.features = features_of(drawing, walls, reading);
      reading.number = count++;
      open_labels(drawing, reading);
      listed.push_back(std::move(reading));
      rank(listed);
    });
  }

  // In a maze, a reading adds nothing to a better one that has the same walls, and has its ends or more.
  std::vector<Reading> readings;
  for (Reading& reading : listed) {
    const auto covers = [&](const Reading& better) {
      return drawing.request.needs_ends && better.wall == reading.wall &&
             (!has_both_ends(drawing, reading) || ends_of(drawing, better) == ends_of(drawing, reading));
    };
    if (readings.size() < most_solved_readings && std::ranges::none_of(readings, covers))
      readings.push_back(std::move(reading));
  }
  const auto is_unsolved = [&](const Reading& each) { return !each.answer && has_both_ends(drawing, each); };
  while (readings.size() > 1 && std::ranges::any_of(readings, is_unsolved)) {
    Reading& last = *std::find_if(readings.rbegin(), readings.rend(), is_unsolved);
    last.answer = solve(drawing, last);
    rank(readings);
  }
  return readings;
}

}  // namespace gridwalk::detail::text_maze
