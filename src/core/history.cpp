#include "gridwalk/detail/history.hpp"

#include <atomic>

namespace gridwalk::detail {

History& History::operator=(const History& other) noexcept {
  if (this != &other) restart();
  return *this;
}

void History::restart() noexcept {
  static std::atomic<std::uint64_t> lineages{0};
  now_ = {.lineage = ++lineages, .edits = 0};
  log_.clear();
}

void History::record(Cell cell, std::int64_t cells) {
  if (log_.empty()) log_.resize(static_cast<std::size_t>(64 + cells / 512));
  log_[now_.edits++ % log_.size()] = cell;
}

}  // namespace gridwalk::detail
