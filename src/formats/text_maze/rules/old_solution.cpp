// The rules for a route that is already drawn into a maze.

#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// The unknown arrows, if there are too many to be just the ends.
std::vector<SymbolId> arrows_of(const Table& table, const Legend& legend) {
  std::vector<SymbolId> arrows = with_role(table, legend, Role::unknown);
  std::erase_if(arrows, [&](SymbolId id) { return !is_arrow(table[id].name); });
  std::int64_t count = 0;
  for (const SymbolId id : arrows) count += table[id].count;
  return count > 2 ? arrows : std::vector<SymbolId>{};
}

/// How the cells of some symbols hang together.
struct Chain {
  std::int64_t cells = 0;
  /// Cells with more than two neighbours in the chain, and with fewer.
  std::int64_t forks = 0;
  std::vector<Cell> tips;
};

Chain trace(const Table& table, const std::vector<SymbolId>& ids, const SymbolSet& linked) {
  const SymbolSet wanted = set_of(ids);
  Chain chain;
  for (int y = 0; y < table.height() && chain.tips.size() <= 2; ++y) {
    const std::span<const SymbolId> row = table.row(y);
    for (int x = 0; x < std::ssize(row) && chain.tips.size() <= 2; ++x) {
      if (!wanted[row[x]]) continue;
      const int links = count_neighbours(table, {x, y}, linked);
      ++chain.cells;
      if (links > 2) ++chain.forks;
      if (links < 2) chain.tips.push_back({x, y});
    }
  }
  return chain;
}

bool is_old_solution(const Table& table, const Legend& legend, const std::vector<SymbolId>& ids,
                     const SymbolSet& marks) {
  const SymbolSet linked = marks | set_of(ids);
  const Chain chain = trace(table, ids, linked);
  if (chain.tips.size() > 2 || chain.forks * 2 > chain.cells) return false;

  const Reach reach(table, table[ids.front()].first, linked);
  if (std::any_of(ids.begin(), ids.end(), [&](SymbolId id) { return reach.counts[id] != table[id].count; }))
    return false;
  std::int64_t ends = 0;
  for (const SymbolId id : table.used()) ends += marks[id] ? reach.counts[id] : 0;

  // With no frame, a line from edge to edge is more likely a river. The exercise's answer has no marks left.
  const Box box = drawn_box(table);
  const Box inside{box.left + 1, box.top + 1, box.right - 1, box.bottom - 1};
  const bool framed = share_of_edge(table, box, set_of(with_role(table, legend, Role::wall))) >= 0.6;
  const bool is_answer = marks.none() && table[ids.front()].name == "o";
  const auto is_end = [&](Cell tip) { return is_answer || (framed && !inside.contains(tip)); };
  return std::all_of(chain.tips.begin(), chain.tips.end(), is_end) && ends + std::ssize(chain.tips) >= 2;
}

}  // namespace

/// Each unknown symbol, or the arrows together, that makes one thin line between marks or gaps in the frame.
void rule::old_solution(Reading& reading) {
  const Table& table = reading.table;
  const std::vector<SymbolId>& marks = reading.marks;
  Legend& legend = reading.legend;
  const std::vector<SymbolId> arrows = arrows_of(table, legend);
  if (!arrows.empty() && is_old_solution(table, legend, arrows, set_of(marks) & ~set_of(arrows))) {
    for (const SymbolId id : arrows) legend[id] = Role::old_solution;
  }
  // Each trial is a pass over the table, and a file with many strange symbols is refused anyway.
  int trials = 4;
  for (const SymbolId id : with_role(table, legend, Role::unknown)) {
    const bool is_usual = table[id].name == "o" || table[id].name == "*";
    if (id == blank || set_of(marks)[id] || (table[id].count <= 2 && !is_usual) || trials-- <= 0) continue;
    if (is_old_solution(table, legend, {id}, set_of(marks))) legend[id] = Role::old_solution;
  }
}

/// Walls have their own places, so any symbol will do that is in several cells and is no customary mark.
void rule::old_solution_in_art(Reading& reading) {
  const Table& table = reading.table;
  Legend& legend = reading.legend;
  for (const SymbolId id : arrows_of(table, legend)) legend[id] = Role::old_solution;
  SymbolSet in_cells;
  for (int y = 1; y < table.height(); y += 2) {
    for (int x = 1; x < table.width(); x += 2) in_cells[table.at({x, y})] = true;
  }
  for (const SymbolId id : with_role(table, legend, Role::unknown)) {
    if (in_cells[id] && table[id].count > 2 && !reading.is_customary_mark(id))
      legend[id] = Role::old_solution;
  }
}

}  // namespace gridwalk::detail::text_maze
