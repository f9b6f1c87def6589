#include "search/dodge/dodge_search.hpp"

#include <algorithm>
#include <utility>

#include "search/dodge/retrace.hpp"

namespace gridwalk::detail {

DodgeSearch::DodgeSearch(const Grid& floor, Obstacles& obstacles, Cell start, std::span<const Cell> exits,
                         const DodgeRules& rules, int most_stages, const Reach::Listener& listener)
    : map_(box_of(floor)),
      obstacles_(obstacles),
      exits_(exits),
      stops_(rules.via),
      most_stages_(most_stages),
      reach_(floor, obstacles, {start, rules.depart}, stops_, listener),
      checkpoints_{reach_.save()},
      next_period_(std::max(rules.depart, obstacles.settles())) {
  for (const Cell exit : exits) exit_opens_.push_back(rules.stay ? obstacles.clear_from(exit) : 0);
  verdict_ = judge(true);
}

DodgeSearch::Verdict DodgeSearch::run(std::int64_t limit) {
  // Checks that read whole stages would swamp a minute that changes few cells.
  const auto is_thorough = [&] { return !reach_.is_sparse() || reach_.minute() % 256 == 0; };
  while (verdict_ == Verdict::undecided && reach_.minute() < limit) {
    if (is_thorough()) reach_.drop_spent_stages();
    reach_.keep_stages(most_stages_);
    keep_checkpoint();
    reach_.advance(std::min(limit, next_period_));
    verdict_ = judge(is_thorough() || reach_.minute() == limit);
  }
  return verdict_;
}

DodgeSearch::Verdict DodgeSearch::judge(bool thorough) {
  if (reach_.is_in_doubt()) return Verdict::too_few_stages;
  ending_ = exit_in_reach();
  if (ending_) return Verdict::found;
  if (thorough && reach_.stage(reach_.first_stage()).is_empty(reach_.box())) return Verdict::no_way;
  if (reach_.minute() < next_period_) return Verdict::undecided;
  if (obstacles_.period() > 1) return is_going_round() ? Verdict::no_way : Verdict::undecided;
  ending_ = last_legs(obstacles_.settled_floor(), reach_, stops_, exits_);
  if (!ending_) return Verdict::no_way;
  return ending_->stage == reach_.first_stage() && reach_.first_stands_in() ? Verdict::too_few_stages
                                                                            : Verdict::found;
}

std::optional<Ending> DodgeSearch::exit_in_reach() const {
  const int stage = reach_.last_stage();
  if (stage < std::ssize(stops_)) return std::nullopt;
  for (std::size_t i = 0; i < exits_.size(); ++i) {
    if (reach_.minute() >= exit_opens_[i] && reach_.stage(stage).has(exits_[i]))
      return Ending{stage, exits_[i]};
  }
  return std::nullopt;
}

// If a period begins with the walker only on cells where an earlier one began, then all that can follow has
// been tried. This comes far sooner than waiting for the whole reach to repeat.
bool DodgeSearch::is_going_round() {
  next_period_ += std::min(obstacles_.period(), forever - next_period_);
  seen_.erase(seen_.begin(), seen_.lower_bound(reach_.first_stage()));
  bool anything_new = false;
  for (int stage = reach_.first_stage(); stage <= reach_.last_stage(); ++stage) {
    anything_new |= seen_.try_emplace(stage, map_).first->second.absorb(reach_.stage(stage), reach_.box());
  }
  return !anything_new;
}

// The length of the search is not known in advance, so whenever the list is full, every other one goes.
void DodgeSearch::keep_checkpoint() {
  if (reach_.minute() - checkpoints_.back().minute < checkpoint_interval_) return;
  if (checkpoints_.size() == most_checkpoints) {
    for (std::size_t i = 1; i < most_checkpoints / 2; ++i) checkpoints_[i] = std::move(checkpoints_[2 * i]);
    checkpoints_.resize(most_checkpoints / 2);
    checkpoint_interval_ *= 2;
  }
  checkpoints_.push_back(reach_.save());
}

Route DodgeSearch::trace() {
  RouteBuilder backward(ending_->exit);
  for (auto leg = ending_->legs.rbegin(); leg != ending_->legs.rend(); ++leg) {
    std::for_each(leg->turns().rbegin(), leg->turns().rend(), [&](Cell turn) { backward.go(turn); });
  }
  retrace(obstacles_, reach_, checkpoints_, ending_->stage, backward);
  backward.reverse();
  return backward.finish();
}

}  // namespace gridwalk::detail
