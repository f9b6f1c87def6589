// Lists the readings of walls and floor. Symbols that seem to mark ends are set aside, and the rest is
// ground. One symbol of the ground is the likeliest wall and one the likeliest floor. Either way round, they
// settle what the others are.

#include <algorithm>
#include <functional>
#include <utility>

#include "formats/text/number.hpp"
#include "formats/text_maze/readings/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Each trial is a pass over the table, and a file with more strange symbols than this is refused anyway.
constexpr int most_solution_trials = 4;

/// Makes floor of a route that is already drawn into the maze, in arrows or in one symbol.
void open_old_solution(const Drawing& drawing, Reading& reading) {
  const Table& table = drawing.table;
  Legend& legend = reading.legend;
  const Symbols arrows =
      table.where([&](SymbolId id) { return legend[id] == Role::unknown && is_arrow(table[id].name); });
  if (table.cells_of(arrows).size() > 2 && (drawing.in_art || is_line_between_ends(drawing, reading, arrows)))
    legend.assign(arrows, Role::floor);

  // In wall art the walls have their own places, so any symbol will do that is in several cells.
  const auto is_in_cell = [](Cell cell) { return cell.x % 2 == 1 && cell.y % 2 == 1; };
  int trials = most_solution_trials;
  for (const SymbolId id : left_over(drawing, reading)) {
    const bool is_usual = !drawing.in_art && (table[id].name == "o" || table[id].name == "*");
    if (id == blank || std::ranges::count(reading.marks, id) > 0 || (table[id].count <= 2 && !is_usual))
      continue;
    if (drawing.in_art
            ? !drawing.is_customary_mark(id) && std::ranges::any_of(table.cells_of({id}), is_in_cell)
            : trials-- > 0 && is_line_between_ends(drawing, reading, {id}))
      legend[id] = Role::floor;
  }
}

struct Terrains {
  using Test = std::function<bool(SymbolId)>;

  const Drawing& drawing;
  const Table& table = drawing.table;
  const Test is_solid = [this](SymbolId id) { return table[id].is_solid; };
  /// The reading that is being made.
  Reading terrain = known_legend(drawing);
  Legend& legend = terrain.legend;
  Symbols ground = {};

  std::vector<Reading> list() {
    if (drawing.in_art) {
      ground = left_over(drawing, terrain);
      give(Role::wall, [&](SymbolId id) { return table[id].name == "+" || table[id].is_solid; });
      legend[blank] = Role::floor;
      open_old_solution(drawing, terrain);
      return {terrain};
    }
    set_marks_aside();
    const bool are_named = !drawing.request.options.wall.empty();
    if (are_named) open_all_but_named();
    if (are_named || !terrain.dialect.empty() || !choose_wall_and_floor()) return {terrain};
    Reading swapped = terrain;
    std::swap(swapped.wall, swapped.floor);
    std::swap(swapped.legend[swapped.wall], swapped.legend[swapped.floor]);
    if (terrain.wall == terrain.floor || terrain.floor == blank) return {settled(terrain)};
    return {settled(terrain), settled(swapped)};
  }

  /// The ground that has no role yet and passes `test`, the commonest first.
  [[nodiscard]] Symbols undecided(const Test& test) const {
    Symbols ids = ground;
    std::erase_if(ids, [&](SymbolId id) { return legend[id] != Role::unknown || !test(id); });
    return ids;
  }
  void give(Role role, const Test& test) { legend.assign(undecided(test), role); }
  [[nodiscard]] bool has(Role role) const { return !with_role(table, legend, role).empty(); }
  [[nodiscard]] bool is_half_the_edge(const Symbols& ids) const { return drawing.edge_share(ids) >= 0.5; }

  void set_marks_aside() {
    Symbols& marks = terrain.marks;
    Symbols doubtful;
    marks = table.where([&](SymbolId id) { return legend[id] >= Role::start; });
    const bool has_two_grounds =
        table.where([&](SymbolId id) { return !drawing.is_sparse(table[id].count); }).size() > 1;
    for (const SymbolId id : left_over(drawing, terrain)) {
      const Symbol& symbol = table[id];
      if (id == blank && !has_blank_within(table, drawing.box)) continue;
      const bool is_mark = drawing.is_customary_mark(id) || (symbol.count <= 2 && symbol.leaning == 0);
      const bool may_be_mark = symbol.mark != Mark::none || (symbol.is_solid && has_two_grounds);
      (is_mark ? marks : symbol.count == 1 && may_be_mark ? doubtful : ground).push_back(id);
    }
    // A lone X, or a lone # among other walls, is a mark when it makes a pair with another, and otherwise a
    // wall.
    Symbols& kind = marks.size() + doubtful.size() == 2 ? marks : ground;
    kind.insert(kind.end(), doubtful.begin(), doubtful.end());
    std::ranges::sort(ground, {}, [&](SymbolId id) { return std::pair(-table[id].count, id); });
  }

  /// `#` stays a wall unless it is all that is left to walk on. A name that matches nothing is a slip, if it
  /// leaves several symbols to become floor that no custom explains.
  void open_all_but_named() {
    const Test is_strange = [&](SymbolId id) {
      return !has(Role::wall) || (table[id].leaning > sure_floor && !table[id].is_solid);
    };
    for (const std::string& word : drawing.request.options.wall) {
      if (symbols_named_by(table, word).empty() && undecided(is_strange).size() > 1)
        throw absent(drawing.layout.text.name(), word, "wall");
    }
    give(Role::floor,
         [&](SymbolId id) { return !table[id].is_solid && (table[id].count > 2 || table[id].leaning < 0); });
    give(has(Role::floor) || !has(Role::wall) ? Role::wall : Role::floor, is_solid);
  }

  /// False if the likeliest wall is too vague to be taken for one, so that it is left over.
  bool choose_wall_and_floor() {
    // A frame of a third symbol says nothing of the 0 and 1 inside it.
    const bool is_binary = ground.size() == 3 && table.count("0") > 2 && table.count("1") > 2;
    give(Role::wall, [&](SymbolId id) {
      return is_binary && !is_among(table[id].name, "0 1") &&
             table[id].count < 2 * (table.width() + table.height()) && is_half_the_edge({id});
    });
    Symbols walls = undecided(is_solid);
    Symbols others = undecided(std::not_fn(is_solid));
    legend.assign(walls, Role::wall);
    if (others.empty()) return true;

    // A cell or two of what is usually a wall are the last choice.
    const SymbolId floor = std::ranges::min(others, {}, [&](SymbolId id) {
      return std::pair(table[id].leaning > 0 && table[id].count <= 2, table[id].leaning);
    });
    const bool has_costs = has(Role::floor);
    const int leaning = table[floor].leaning;
    if (leaning < 0 || (!has_costs && (leaning == 0 || others.size() + walls.size() > 1))) {
      legend[floor] = Role::floor;
      std::erase(others, floor);
    }
    if (walls.empty() && !others.empty()) {
      const SymbolId wall = std::ranges::max(others, {}, [&](SymbolId id) {
        return is_half_the_edge({id}) ? 2 : table[id].leaning > 0 && table[id].count > 1 ? 1 : 0;
      });
      const auto is_number = [&](SymbolId id) { return table[id].count > 2 && to_number(table[id].name); };
      if (floor == blank && std::ranges::count_if(others, is_number) > 1) {
        throw table.fault(table[blank].first,
                          "an empty cell among the numbers. Fill it in, or if it is floor, say ",
                          Hint::text("wall", table[wall].name), '.');
      }
      // Dots among spaces may be anything, and so may strange ground on a map that has costs.
      if (table[wall].leaning <= (has_costs ? 0 : sure_floor) && !is_half_the_edge({wall})) return false;
      legend[wall] = Role::wall;
      walls = {wall};
    }
    if (legend[floor] != Role::floor || walls.size() != 1) return true;
    terrain.wall = walls[0];
    terrain.floor = floor;
    const Request& request = drawing.request;
    for (const auto cell :
         {request.needs_ends && !request.to.empty() ? std::optional(request.to[0]) : std::nullopt,
          request.from}) {
      if (cell && table.contains(*cell) && (table.at(*cell) == floor || table.at(*cell) == walls[0]))
        terrain.given = cell;
    }
    return true;
  }

  /// Spaces and dots are floor. Lines that make no lattice are walls, and so are the other case of a wall's
  /// letter and whatever the frame is made of. Between walls of `#`, numbers from 1 are costs, which a maze
  /// does not count.
  Reading settled(const Reading& reading) {
    terrain = reading;
    const Symbol& wall = table[terrain.wall];
    const bool has_costs =
        drawing.request.needs_ends && wall.is_solid && to_integer(table[terrain.floor].name) > 0;
    give(Role::floor, [&](SymbolId id) {
      return table[id].leaning <= sure_floor || (has_costs && to_integer(table[id].name) > 0);
    });
    const Test is_line = [&](SymbolId id) { return table[id].stroke != Stroke::none; };
    if ((is_line(terrain.wall) && !wall.is_solid && table.find("|")) || is_half_the_edge(undecided(is_line)))
      give(Role::wall, is_line);
    give(Role::wall, [&](SymbolId id) {
      const bool is_twin = table[id].count > 1 && same_word(table[id].name, wall.name);
      return table[id].leaning >= 0 && (is_twin || is_half_the_edge({id}));
    });
    open_old_solution(drawing, terrain);
    return terrain;
  }
};

}  // namespace

bool is_line_between_ends(const Drawing& drawing, const Reading& reading, const Symbols& ids) {
  const Table& table = drawing.table;
  Symbols linked = ids;
  std::int64_t ends = 0;
  for (const SymbolId mark : reading.marks) {
    if (std::ranges::count(ids, mark) > 0) continue;
    linked.push_back(mark);
    ends += std::ranges::count_if(table.cells_of({mark}),
                                  [&](Cell cell) { return count_neighbours(table, cell, ids) > 0; });
  }
  // With no frame, a line from edge to edge is more likely a river. The exercise's answer has no marks left.
  const bool framed = drawing.edge_share(with_role(table, reading.legend, Role::wall)) >= least_frame;
  const bool is_answer = linked == ids && table[ids[0]].name == "o";
  const std::vector<Cell> cells = table.cells_of(ids);
  std::size_t forks = 0;
  int tips = 0;
  for (const Cell cell : cells) {
    const int links = count_neighbours(table, cell, linked);
    forks += links > 2 ? 1 : 0;
    if (links < 2 && (++tips > 2 || (!is_answer && (!framed || drawing.box.inside().contains(cell)))))
      return false;
  }
  return ends + tips >= 2 && 2 * forks <= cells.size();
}

std::vector<Reading> list_terrains(const Drawing& drawing) { return Terrains{drawing}.list(); }

}  // namespace gridwalk::detail::text_maze
