#include "gridwalk/timetable.hpp"

#include <algorithm>

#include "core/messages/message.hpp"
#include "search/dodge/obstacles.hpp"

namespace gridwalk {

void Timetable::block(Cell cell, std::int64_t from, std::int64_t until) {
  detail::check_minute(from, "the start of the interval");
  if (until != forever) detail::check_minute(until, "the end of the interval");
  if (until < from) {
    throw Error(detail::concat("the interval from minute ", from, " to ", until, " ends before it starts."));
  }
  if (from < until) intervals_.push_back({cell, from, until});
}

void Timetable::follow(std::span<const Cell> cells, std::int64_t depart, Afterwards then) {
  detail::check_minute(depart, "the obstacle's departure");
  if (cells.empty()) throw Error("an obstacle's route needs at least one cell.");
  movers_.push_back({{cells.begin(), cells.end()}, depart, then});
}

void Timetable::follow(const Route& route, std::int64_t depart, Afterwards then) {
  follow(std::vector<Cell>(route.begin(), route.end()), depart, then);
}

bool Timetable::covers(Cell cell, std::int64_t minute) const noexcept {
  const auto blocks = [&](const Interval& interval) {
    return interval.cell == cell && interval.from <= minute && minute < interval.until;
  };
  const auto is_there = [&](const Mover& mover) {
    const Cell* at = mover.at(minute);
    return at != nullptr && *at == cell;
  };
  return std::any_of(intervals_.begin(), intervals_.end(), blocks) ||
         std::any_of(movers_.begin(), movers_.end(), is_there);
}

const Cell* Timetable::Mover::at(std::int64_t minute) const noexcept {
  if (minute < depart) return nullptr;
  const std::int64_t gone = minute - depart;
  if (gone < std::ssize(cells)) return &cells[gone];
  if (then == Afterwards::repeats) return &cells[gone % std::ssize(cells)];
  return then == Afterwards::stays ? &cells.back() : nullptr;
}

}  // namespace gridwalk
