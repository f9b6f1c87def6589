#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "gridwalk/cell.hpp"
#include "gridwalk/rect.hpp"

// Nothing in gridwalk::detail is public.
namespace gridwalk::detail {

/// One state of one layer. Equal revisions mean equal contents.
struct Revision {
  std::uint64_t lineage = 0;
  std::uint64_t edits = 0;

  friend bool operator==(Revision, Revision) = default;
};

/// The latest edits to a layer, so that a router can catch up without reading the whole map. An edit is a
/// rectangle round the cells that it changed, and may hold others that it left as they were.
/// Copying, moving or assigning starts a new lineage, which no earlier revision matches.
class History {
 public:
  History() noexcept { restart(); }
  History(const History& /*other*/) noexcept : History() {}
  History& operator=(const History& other) noexcept;
  ~History() = default;

  [[nodiscard]] Revision revision() const noexcept { return now_; }
  void restart() noexcept;

  /// Notes an edit to a layer of `cells` cells. The log is in proportion to the layer, so a reader
  /// that falls off its end and starts afresh still pays a constant for each edit.
  void record(Rect area, std::int64_t cells);
  void record(Cell cell, std::int64_t cells) { record({cell.x, cell.y, 1, 1}, cells); }

  /// Calls `visit(area)` for each edit after `seen`, oldest first. False, with no calls, if they are
  /// forgotten.
  template <class Visit>
  [[nodiscard]] bool replay_areas(Revision seen, Visit visit) const {
    if (seen.lineage != now_.lineage || now_.edits - seen.edits > log_.size()) return false;
    for (std::uint64_t edit = seen.edits; edit != now_.edits; ++edit) {
      visit(log_[static_cast<std::size_t>(edit % log_.size())]);
    }
    return true;
  }

  /// The sum of the areas of the edits after `seen`, unless they are forgotten.
  [[nodiscard]] std::optional<std::int64_t> cells_edited(Revision seen) const;

  /// Calls `visit(cell)` for each cell of those edits. False, with no calls, if they are forgotten, or cover
  /// so much that it is quicker to read the whole layer.
  template <class Visit>
  [[nodiscard]] bool replay(Revision seen, Visit visit) const {
    if (seen != now_ && !is_worth_replaying(seen)) return false;
    return replay_areas(seen, [&](Rect area) {
      for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x) visit(Cell{x, y});
      }
    });
  }

 private:
  [[nodiscard]] bool is_worth_replaying(Revision seen) const;

  Revision now_;
  std::vector<Rect> log_;
};

}  // namespace gridwalk::detail
