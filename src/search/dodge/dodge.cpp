#include "gridwalk/dodge.hpp"

#include <algorithm>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "gridwalk/escape.hpp"
#include "search/dodge/cloud_cover.hpp"
#include "search/dodge/dodge_search.hpp"
#include "search/dodge/traffic.hpp"

namespace gridwalk {
namespace detail {
namespace {

using Verdict = DodgeSearch::Verdict;

void check_query(const Grid& floor, Cell start, std::span<const Cell> exits, const DodgeRules& rules) {
  check_open(start, floor, "the start");
  for (const Cell exit : exits) check_open(exit, floor, "the exit");
  for (const Cell stop : rules.via) check_open(stop, floor, "the stop");
  check_minute(rules.depart, "the departure");
  if (rules.horizon < 0) throw Error(concat("the horizon cannot be ", rules.horizon, " minutes."));
}

bool walls_leave_a_way(const Grid& floor, Cell start, std::span<const Cell> exits,
                       std::span<const Cell> stops) {
  const auto leads_to = [&](std::span<const Cell> goals) { return escape(floor, start, goals).has_value(); };
  return !exits.empty() && leads_to(exits) &&
         std::all_of(stops.begin(), stops.end(), [&](const Cell& stop) { return leads_to({&stop, 1}); });
}

std::optional<Route> dodge_past(const Grid& floor, Obstacles& obstacles, Cell start,
                                std::span<const Cell> exits, const DodgeRules& rules) {
  const std::int64_t limit = rules.depart + std::min(rules.horizon, last_minute);
  const auto after_crossing = [&](std::int64_t times) {
    const std::int64_t crossing =
        (std::int64_t{floor.width()} + floor.height()) * (std::ssize(rules.via) + 1);
    return std::min(limit, std::max(rules.depart, obstacles.settles()) + times * crossing);
  };
  DodgeSearch search(floor, obstacles, start, exits, rules);
  // Proof by repetition can take a million minutes. Before that, see whether something simpler bars the way.
  if (search.run(after_crossing(1)) == Verdict::undecided &&
      !walls_leave_a_way(floor, start, exits, rules.via)) {
    return std::nullopt;
  }
  if (search.run(after_crossing(4)) == Verdict::undecided) {
    for (const auto& part : obstacles.parts()) {
      if (DodgeSearch(floor, *part, start, exits, rules).run(after_crossing(16)) == Verdict::no_way) {
        return std::nullopt;
      }
    }
  }
  const Verdict verdict = search.run(limit);
  if (verdict == Verdict::no_way) return std::nullopt;
  if (verdict == Verdict::found && search.arrival() <= limit) return search.trace();
  throw Error(concat("the search reached its horizon of ", counted(rules.horizon, "minute"),
                     verdict == Verdict::found
                         ? concat(", and the way out takes ", search.arrival() - rules.depart)
                         : "; there may be a later way out",
                     ". Raise it with ", Hint::name("horizon"), '.'));
}

}  // namespace
}  // namespace detail

std::optional<Route> dodge(const Grid& floor, const Clouds& clouds, Cell start, std::span<const Cell> exits,
                           const DodgeRules& rules) {
  if (clouds.width() != floor.width() || clouds.height() != floor.height()) {
    throw Error(detail::concat("the clouds are for a map of ", clouds.width(), 'x', clouds.height(),
                               ", but this one is ", floor.width(), 'x', floor.height(), '.'));
  }
  detail::check_query(floor, start, exits, rules);
  detail::CloudCover cover(floor, clouds, rules.swap);
  return detail::dodge_past(floor, cover, start, exits, rules);
}

std::optional<Route> dodge(const Grid& floor, const Timetable& timetable, Cell start,
                           std::span<const Cell> exits, const DodgeRules& rules) {
  detail::check_query(floor, start, exits, rules);
  detail::Traffic traffic(floor, timetable, rules.swap);
  return detail::dodge_past(floor, traffic, start, exits, rules);
}

}  // namespace gridwalk
