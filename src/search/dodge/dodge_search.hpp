#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "gridwalk/dodge.hpp"
#include "search/dodge/last_legs.hpp"
#include "search/dodge/reach.hpp"

namespace gridwalk::detail {

/// Advances a walker's reach until it holds an exit, or plainly never will. It borrows its arguments.
class DodgeSearch {
 public:
  enum class Verdict {
    undecided,
    found,
    no_way,
    /// A stage that was let go may have mattered. Search again, with more.
    too_few_stages
  };

  DodgeSearch(const Grid& floor, Obstacles& obstacles, Cell start, std::span<const Cell> exits,
              const DodgeRules& rules, int most_stages, const Reach::Listener& listener);

  /// Searches on, up to minute `limit`. While the verdict is undecided it may be called again.
  [[nodiscard]] Verdict run(std::int64_t limit);

  /// The minute of arrival, once a way is found. It can be past the limit, if all was still by then.
  [[nodiscard]] std::int64_t arrival() const { return reach_.minute() + ending_->minutes; }
  /// The way that was found. Call it once, last.
  [[nodiscard]] Route trace();

 private:
  [[nodiscard]] Verdict judge(bool thorough);
  [[nodiscard]] std::optional<Ending> exit_in_reach() const;
  [[nodiscard]] bool is_going_round();
  void keep_checkpoint();

  Box map_;
  Obstacles& obstacles_;
  std::span<const Cell> exits_;
  std::span<const Cell> stops_;
  /// The minute from which each exit counts.
  std::vector<std::int64_t> exit_opens_;
  int most_stages_;
  Reach reach_;
  std::vector<Checkpoint> checkpoints_;
  std::int64_t checkpoint_interval_ = 16;
  /// For each stage, every cell that it has held as a period began, and when the next one begins.
  std::map<int, Plane> seen_;
  std::int64_t next_period_;
  Verdict verdict_ = Verdict::undecided;
  std::optional<Ending> ending_;
};

}  // namespace gridwalk::detail
