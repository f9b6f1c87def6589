#include "formats/text_maze/ends.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// The cells of the symbols with one role, in reading order.
std::vector<Cell> cells_with(const Table& table, const Legend& legend, Role role) {
  std::vector<Cell> cells;
  for (const SymbolId id : with_role(table, legend, role)) {
    const std::vector<Cell> more = table.cells_of(id);
    cells.insert(cells.end(), more.begin(), more.end());
  }
  std::sort(cells.begin(), cells.end(), reads_before);
  return cells;
}

class EndFinder {
 public:
  EndFinder(const Table& table, const Legend& legend, std::vector<Gap> gaps, const Request& request,
            bool thin_walls)
      : table_(table),
        request_(request),
        thin_walls_(thin_walls),
        gaps_(std::move(gaps)),
        starts_(cells_with(table, legend, Role::start)),
        exits_(cells_with(table, legend, Role::exit)) {}

  void run(Document& document) {
    part_like_marks();
    use_gaps();
    if (request_.needs_ends) check();
    Map& map = document.map;
    if (starts_.size() == 1) map.start = in_map(starts_[0]);
    for (const Cell exit : exits_) map.exits.push_back(in_map(exit));

    if (map.start && !request_.from) document.findings.push_back(concat("start: ", describe(starts_[0])));
    if (exits_.empty() || !request_.to.empty()) return;
    document.findings.push_back(concat("exit: ", describe(exits_[0]),
                                       exits_.size() > 1 ? concat(" and ", exits_.size() - 1, " more") : ""));
  }

 private:
  [[nodiscard]] Cell in_map(Cell cell) const {
    return thin_walls_ ? Cell{(cell.x - 1) / 2, (cell.y - 1) / 2} : cell;
  }

  [[nodiscard]] bool is_given(Cell cell, bool as_start) const {
    if (!request_.needs_ends) return false;
    return as_start ? request_.from == in_map(cell)
                    : std::find(request_.to.begin(), request_.to.end(), in_map(cell)) != request_.to.end();
  }

  [[nodiscard]] std::string describe(Cell cell) const {
    const auto holds = [&](const Gap& gap) { return std::find(gap.begin(), gap.end(), cell) != gap.end(); };
    const bool is_gap = std::any_of(gaps_.begin(), gaps_.end(), holds);
    return concat(is_gap ? "a gap in the frame" : quote(table_[table_.at(cell)].name), " at ", in_map(cell));
  }

  /// Of two like marks and no others, the first is the start, unless the user has given one for the other
  /// end.
  void part_like_marks() {
    const bool named = !request_.options.start.empty() && request_.options.start == request_.options.exit;
    const bool two_starts = starts_.size() == 2 && exits_.empty();
    const bool two_exits = exits_.size() == 2 && starts_.empty() && !request_.from;
    if (!(two_starts || two_exits) || (!gaps_.empty() && !named)) return;
    std::vector<Cell> pair = two_starts ? starts_ : exits_;
    if (is_given(pair[1], true) || is_given(pair[0], false)) std::swap(pair[0], pair[1]);
    starts_ = {pair[0]};
    exits_ = {pair[1]};
  }

  void use_gaps() {
    const auto holds_given = [&](const Gap& gap, bool as_start) {
      return std::any_of(gap.begin(), gap.end(), [&](Cell cell) { return is_given(cell, as_start); });
    };
    std::vector<Gap> free = gaps_;
    if (starts_.empty() && !(request_.needs_ends && request_.from)) {
      if (free.size() != 1 && (free.size() != 2 || !exits_.empty())) return;
      if (free.size() == 2 && holds_given(free[0], false)) std::swap(free[0], free[1]);
      starts_ = {free[0][0]};
      free.erase(free.begin());
    }
    if (!exits_.empty()) return;
    for (const Gap& gap : free) {
      if (!holds_given(gap, true)) exits_.insert(exits_.end(), gap.begin(), gap.end());
    }
  }

  void check() const {
    const bool lacks_exit = exits_.empty() && request_.to.empty();
    if (!request_.from && starts_.size() > 1) {
      const Place first = table_.place(starts_[0]);
      throw Error(table_.place(starts_[1]),
                  concat("a second start ", quote(table_[table_.at(starts_[1])].name), "; the first is at ",
                         first.line, ':', first.column, ". Keep one, or choose with --from X,Y."));
    }
    if (!request_.from && starts_.empty()) {
      throw Error(
          table_.place(gaps_.empty() ? Cell{} : gaps_[0][0]),
          concat(gaps_.empty() ? "the maze shows no start"
                               : concat("any of the ", gaps_.size(), " gaps in the frame could be the start"),
                 ". Mark one with S, name its character with --start, or give --from X,Y",
                 lacks_exit && gaps_.empty() ? " and --to X,Y." : "."));
    }
    if (lacks_exit) {
      throw Error(
          table_.place(starts_.empty() ? Cell{} : starts_[0]),
          "the maze shows no exit. Mark one with E, name its character with --exit, or give --to X,Y.");
    }
  }

  const Table& table_;
  const Request& request_;
  bool thin_walls_;
  std::vector<Gap> gaps_;
  std::vector<Cell> starts_;
  std::vector<Cell> exits_;
};

}  // namespace

void find_ends(const Table& table, const Legend& legend, std::vector<Gap> gaps, const Request& request,
               Document& document) {
  EndFinder(table, legend, std::move(gaps), request, document.map.rules.thin_walls).run(document);
}

}  // namespace gridwalk::detail::text_maze
