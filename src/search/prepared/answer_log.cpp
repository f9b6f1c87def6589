#include "search/prepared/answer_log.hpp"

#include <algorithm>

namespace gridwalk::detail {

AnswerLog::AnswerLog(const AnswerLog& other) {
  const std::scoped_lock lock(other.mutex_);
  routes_ = other.routes_;
  bytes_ = other.bytes_;
  credit_ = other.credit_;
}

std::size_t AnswerLog::HashOfEnds::operator()(Ends ends) const {
  std::uint64_t hash = 0;
  for (const int part : {ends.from.x, ends.from.y, ends.to.x, ends.to.y}) {
    hash = (hash + static_cast<std::uint32_t>(part)) * 0x9E3779B97F4A7C15;
  }
  return static_cast<std::size_t>(hash ^ hash >> 32);
}

bool AnswerLog::empty() const {
  const std::scoped_lock lock(mutex_);
  return routes_.empty();
}

std::optional<Route> AnswerLog::recall(Cell from, Cell to) const {
  const std::scoped_lock lock(mutex_);
  const auto known = routes_.find({from, to});
  return known != routes_.end() ? std::optional{known->second} : std::nullopt;
}

void AnswerLog::record(const Route& route, Work saving) {
  const std::scoped_lock lock(mutex_);
  if (!routes_.try_emplace({route.front(), route.back()}, route).second) return;
  bytes_ += 160 + route.turns().size() * sizeof(Cell);
  credit_ += saving;
}

void AnswerLog::put_by(Work saving, Work most) {
  const std::scoped_lock lock(mutex_);
  credit_ = std::min(credit_ + saving, most);
}

void AnswerLog::hear_edit(Work work) {
  const std::scoped_lock lock(mutex_);
  if (!routes_.empty()) routes_ = decltype(routes_)();
  bytes_ = 0;
  credit_ -= std::min(credit_, work);
}

bool AnswerLog::pay(Work work, Work most, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  if (credit_ < work && bytes_ <= bytes) return false;
  credit_ = std::min(credit_ - std::min(credit_, work), most);
  return true;
}

}  // namespace gridwalk::detail
