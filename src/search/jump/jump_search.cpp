#include "search/jump/jump_search.hpp"

#include <algorithm>
#include <bit>
#include <type_traits>

#include "core/layers.hpp"
#include "core/machine/cpu.hpp"
#include "search/jump/jump_query.hpp"

namespace gridwalk::detail {
namespace {

/// With fewer, two searches with landmarks are slower than one without.
constexpr int fewest_landmarks = 4;
/// On a smaller map searches are short anyway, and it matters more that a warm router never allocates.
constexpr std::int64_t fewest_landmark_cells = std::int64_t{1} << 17;
/// Making a landmark takes about ten bytes a cell for a moment, and keeping them up to twenty.
constexpr std::int64_t most_landmark_cells = std::int64_t{1} << 24;

template <class Query>
JumpArrival search_portably(Query query, Cell start) {
  return query.search(start);
}

#ifdef GRIDWALK_HAS_AVX2
/// The same code, with single instructions to count and shift bits.
template <class Query>
GRIDWALK_AVX2 JumpArrival search_with_avx2(Query query, Cell start) {
  return query.search(start);
}
#endif

template <Moves moves, bool cuts_corners, class Target>
JumpArrival search_with_best_kernel(const JumpQuery<moves, cuts_corners, Target>& query, Cell start) {
#ifdef GRIDWALK_HAS_AVX2
  if constexpr (std::is_same_v<Target, OneTarget>) {
    if (kernels() == Kernels::avx2) return search_with_avx2(query, start);
  }
#endif
  return search_portably(query, start);
}

/// Where the sweep from `from` gave way to the run that ended at `to`.
Cell bend_between(Cell from, Cell to, Moves moves) {
  if (moves == Moves::four) return {from.x, to.y};
  const int steps = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
  return {from.x + (to.x < from.x ? -steps : steps), from.y + (to.y < from.y ? -steps : steps)};
}

/// A field takes as long as a search that makes so many nodes.
std::int64_t work_of_field(const Grid& grid) {
  const std::span words{GridBits::row(grid, 0), GridBits::stride(grid) * grid.height()};
  std::int64_t open = 0;
  for (const std::uint64_t word : words) open += std::popcount(word);
  return 1024 + open / 5 + 2 * std::ssize(words);
}

}  // namespace

JumpSearch::JumpSearch(const Grid& grid, Moves moves, CutCorners cut_corners)
    : grid_(grid),
      moves_(moves),
      seen_(GridBits::history(grid).revision()),
      lines_(grid, moves == Moves::eight ? cut_corners : CutCorners::none),
      corners_(lines_, grid.width(), grid.height()),
      field_work_(work_of_field(grid)) {}

void JumpSearch::catch_up() {
  const History& history = GridBits::history(grid_);
  if (seen_ == history.revision()) return;
  landmarks_.reset();
  savings_ = 0;
  // One edit takes as long as reading a few hundred cells.
  const std::int64_t most_edits = 256 + std::int64_t{grid_.width()} * grid_.height() / 256;
  const bool followed = history.cells_edited(seen_).value_or(most_edits) < most_edits &&
                        history.replay(
                            seen_,
                            [this](Cell cell) {
                              const bool open = grid_.is_open(cell);
                              if (open == ((lines_.open(lines_.position(cell, east)) & 1) != 0)) return;
                              lines_.set_open(cell, open);
                              corners_.update(lines_, cell);
                            });
  if (!followed) {
    lines_ = ScanLines(grid_, lines_.cut_corners());
    corners_ = CornerTable(lines_, grid_.width(), grid_.height());
    field_work_ = work_of_field(grid_);
  }
  seen_ = history.revision();
}

bool JumpSearch::trace(const RouteQuery& query, std::vector<Cell>& turns) {
  // A query that was cut short by an exception has left its marks.
  lines_.unmark_all();
  catch_up();
  const Cell from = query.from.front();
  if (std::find(query.to.begin(), query.to.end(), from) != query.to.end()) {
    turns.push_back(from);
    return true;
  }
  JumpPlan plan{.probe = query.probe};
  const double most =
      query.limit * (moves_ == Moves::eight ? JumpMetric<Moves::eight>::straight : 1) * (1 + 0x1p-44);
  if (most < 0x1p62) plan.most = static_cast<std::uint64_t>(std::max(most, 0.0));

  JumpArrival arrival;
  if (query.is_pair()) {
    invest(from);
    work_ = 0;
    arrival = search_pair(from, query.to.front(), plan);
    // Landmarks know little more than the estimate does of a route that is nearly straight.
    const std::uint64_t direct = open_length(from, arrival.goal, moves_);
    if (arrival.last != Frontier::none && (landmarks_ || arrival.distance > direct + direct / 10))
      savings_ += work_;
  } else {
    goals_.assign(query.to.begin(), query.to.end());
    std::sort(goals_.begin(), goals_.end(), BoxedTarget::precedes);
    for (const Cell goal : goals_) lines_.mark(goal);
    arrival = search(from, BoxedTarget{goals_}, plan);
  }
  if (arrival.last == Frontier::none) return false;
  turns.push_back(arrival.goal);
  for (Frontier::Index index = arrival.last; index != Frontier::none; index = frontier_[index].parent) {
    const Cell cell = frontier_[index].cell;
    turns.push_back(bend_between(cell, turns.back(), moves_));
    turns.push_back(cell);
  }
  return true;
}

// A search in the landmarks' order would break ties in their way. So it only finds a length, and the usual
// search then leaves out what the landmarks prove longer.
JumpArrival JumpSearch::search_pair(Cell from, Cell to, JumpPlan plan) {
  if (landmark_count() < fewest_landmarks || !landmarks_->serves(to)) {
    lines_.mark(to);
    return search(from, OneTarget{to}, plan);
  }
  CornerLandmarks::Bound bound = landmarks_->blank();
  search(to, OneTarget{{-1, -1}}, {.aim = JumpPlan::Aim::successors, .landmarks = &bound});
  bound = landmarks_->toward(to, frontier_.nodes());
  lines_.mark(to);
  plan.landmarks = &bound;
  plan.aim = JumpPlan::Aim::any_route;
  const JumpArrival rough = search(from, OneTarget{to}, plan);
  if (rough.last == Frontier::none) return rough;
  return search(from, OneTarget{to}, {.most = rough.distance, .landmarks = &bound});
}

template <class Target>
JumpArrival JumpSearch::search(Cell from, Target target, const JumpPlan& plan) {
  struct Wipe {
    JumpSearch& owner;
    ~Wipe() {
      for (const JumpNode& node : owner.frontier_.nodes()) owner.corners_[node.slot] = CornerTable::unreached;
      owner.work_ += std::ssize(owner.frontier_.nodes());
    }
  };
  const Wipe wipe{*this};
  if (moves_ == Moves::four) {
    return search_with_best_kernel<Moves::four, false, Target>({lines_, corners_, frontier_, target, plan},
                                                               from);
  }
  if (lines_.cut_corners() == CutCorners::none) {
    return search_with_best_kernel<Moves::eight, false, Target>({lines_, corners_, frontier_, target, plan},
                                                                from);
  }
  return search_with_best_kernel<Moves::eight, true, Target>({lines_, corners_, frontier_, target, plan},
                                                             from);
}

// Landmarks take about half of the time until there are enough. Before the first, the savings leak away,
// so that queries far quicker than a field never buy one.
void JumpSearch::invest(Cell seed) {
  if (!landmarks_) savings_ -= savings_ / 64;
  if (landmark_count() == CornerLandmarks::most || savings_ < field_work_ * (landmarks_ ? 1 : 2)) return;
  const std::int64_t cells = std::int64_t{grid_.width()} * grid_.height();
  if (cells < fewest_landmark_cells || cells > most_landmark_cells) return;
  savings_ = 0;
  add_landmark(seed);
}

void JumpSearch::add_landmark(Cell seed) {
  if (!landmarks_) landmarks_.emplace(grid_, lines_, corners_, moves_, seed);
  if (landmarks_->count() < CornerLandmarks::most) landmarks_->add();
}

}  // namespace gridwalk::detail
