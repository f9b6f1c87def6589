#include "search/jump/jump_search.hpp"

#include "core/cpu.hpp"
#include "search/jump/jump_query.hpp"

namespace gridwalk::detail {
namespace {

template <Moves moves>
Frontier::Index search_portably(JumpQuery<moves> query, Cell start) {
  return query.search(start);
}

#ifdef GRIDWALK_HAS_AVX2
/// The same code, with single instructions to count and shift bits.
template <Moves moves>
GRIDWALK_AVX2 Frontier::Index search_with_avx2(JumpQuery<moves> query, Cell start) {
  return query.search(start);
}
#endif

template <Moves moves>
Frontier::Index search(const JumpQuery<moves>& query, Cell start) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return search_with_avx2(query, start);
#endif
  return search_portably(query, start);
}

/// Where the sweep from `from` gave way to the run that ended at `to`.
Cell bend_between(Cell from, Cell to, Moves moves) {
  if (moves == Moves::four) return {from.x, to.y};
  const int steps = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
  return {from.x + (to.x < from.x ? -steps : steps), from.y + (to.y < from.y ? -steps : steps)};
}

/// Marks the goal for one search, and undoes all that the search wrote, however it ends.
class Traces {
 public:
  Traces(ScanLines& lanes, CornerTable& corners, const Frontier& frontier, Cell goal)
      : lines_(lanes), corners_(corners), frontier_(frontier), goal_(goal) {
    lines_.mark(goal_);
  }
  Traces(const Traces&) = delete;
  Traces& operator=(const Traces&) = delete;

  ~Traces() {
    lines_.unmark(goal_);
    for (const JumpNode& node : frontier_.nodes()) corners_[node.slot] = CornerTable::unreached;
  }

 private:
  ScanLines& lines_;
  CornerTable& corners_;
  const Frontier& frontier_;
  Cell goal_;
};

}  // namespace

JumpSearch::JumpSearch(const Grid& grid, Moves moves)
    : moves_(moves), lines_(grid), corners_(lines_, grid.width(), grid.height()) {}

void JumpSearch::set_open(Cell cell, bool open) {
  lines_.set_open(cell, open);
  corners_.update(lines_, cell);
}

bool JumpSearch::trace(Cell from, Cell to, std::vector<Cell>& turns) {
  turns.push_back(to);
  if (from == to) return true;
  const Traces traces{lines_, corners_, frontier_, to};
  const Frontier::Index last = moves_ == Moves::eight
                                   ? search<Moves::eight>({lines_, corners_, frontier_, to}, from)
                                   : search<Moves::four>({lines_, corners_, frontier_, to}, from);
  for (Frontier::Index index = last; index != Frontier::none; index = frontier_[index].parent) {
    const Cell cell = frontier_[index].cell;
    turns.push_back(bend_between(cell, turns.back(), moves_));
    turns.push_back(cell);
  }
  return last != Frontier::none;
}

}  // namespace gridwalk::detail
