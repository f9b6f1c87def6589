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

void History::record(Rect area, std::int64_t cells) {
  if (log_.empty()) log_.resize(static_cast<std::size_t>(64 + cells / 512));
  log_[static_cast<std::size_t>(now_.edits++ % log_.size())] = area;
}

std::optional<std::int64_t> History::cells_edited(Revision seen) const {
  std::int64_t cells = 0;
  if (!replay_areas(seen, [&](Rect area) { cells += std::int64_t{area.width} * area.height; }))
    return std::nullopt;
  return cells;
}

bool History::is_worth_replaying(Revision seen) const {
  // About 500 cells, and a 64th of the layer.
  const std::optional<std::int64_t> cells = cells_edited(seen);
  return cells && *cells <= 8 * static_cast<std::int64_t>(log_.size());
}

}  // namespace gridwalk::detail
