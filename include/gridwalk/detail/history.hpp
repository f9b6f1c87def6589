#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "gridwalk/cell.hpp"

// Nothing in gridwalk::detail is public.
namespace gridwalk::detail {

/// One state of one layer. Equal revisions mean equal contents.
struct Revision {
  std::uint64_t lineage = 0;
  std::uint64_t edits = 0;

  friend bool operator==(Revision, Revision) = default;
};

/// The latest edits to a layer, so that a router can catch up without reading the whole map.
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
  void record(Cell cell, std::int64_t cells);

  /// Calls `visit(cell)` for each edit after `seen`, oldest first. False, with no calls, if they are
  /// forgotten.
  template <class Visit>
  [[nodiscard]] bool replay(Revision seen, Visit visit) const {
    if (seen.lineage != now_.lineage || now_.edits - seen.edits > log_.size()) return false;
    for (std::uint64_t edit = seen.edits; edit != now_.edits; ++edit) visit(log_[edit % log_.size()]);
    return true;
  }

 private:
  Revision now_;
  std::vector<Cell> log_;
};

}  // namespace gridwalk::detail
