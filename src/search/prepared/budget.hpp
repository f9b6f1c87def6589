#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>
#include <vector>

#include "gridwalk/prepare.hpp"

namespace gridwalk::detail {

/// Why preparing could not go on. It never leaves `Router::prepare`.
struct Halt : std::exception {
  enum class Cause { memory, work, cancelled };

  explicit Halt(Cause why) : cause(why) {}

  /// What to tell the caller, when there is no lighter method to try.
  [[nodiscard]] Preparation outcome() const;

  Cause cause;
};

/// Says that queries go on with no index, and why.
[[nodiscard]] Preparation unprepared(std::string_view reason);

/// The memory and work that preparing may still use. Both are counted from the map alone, never from a
/// clock or an allocator, so every machine stops at the same point.
class Budget {
 public:
  /// Throws `Error` for work that is negative or NaN. The options must outlive the budget.
  Budget(const PrepareOptions& options, std::int64_t open_cells);

  /// Counts steps of an inner loop. Now and then it reports progress, and throws `Halt` if that cancels.
  void work(std::size_t steps) {
    worked_ += steps;
    if (worked_ >= next_report_) report();
  }
  [[nodiscard]] std::uint64_t worked() const { return worked_; }
  [[nodiscard]] bool has_work_left() const { return worked_ < most_work_; }
  [[nodiscard]] std::uint64_t work_left() const { return most_work_ - std::min(worked_, most_work_); }
  /// `work` for a stage that is of no use unfinished: throws `Halt` past the budget.
  void require_work(std::size_t steps) {
    work(steps);
    if (!has_work_left()) throw Halt(Halt::Cause::work);
  }

  /// Starts the stage that takes progress up to `end`.
  void begin_stage(double end);
  /// Notes how much of this stage is done, from 0 to 1.
  void advance(double fraction) { stage_done_ = fraction; }
  /// Reports that all is done.
  void finish();

  [[nodiscard]] std::size_t memory_used() const { return memory_used_; }
  [[nodiscard]] std::size_t memory_left() const { return options_.memory - memory_used_; }

  /// Gives `items` room for `count` in all. Throws `Halt` unless the old and new storage fit side by side.
  template <class Item>
  void reserve(std::vector<Item>& items, std::size_t count) {
    if (count <= items.capacity()) return;
    const std::size_t old = footprint(items);
    take(footprint<Item>(count));
    items.reserve(count);
    memory_used_ -= old;
  }

  template <class Item>
  [[nodiscard]] std::vector<Item> make(std::size_t count, const Item& value = {}) {
    std::vector<Item> items;
    reserve(items, count);
    items.resize(count, value);
    return items;
  }

  template <class Item>
  void push(std::vector<Item>& items, const Item& item) {
    if (items.size() == items.capacity()) reserve(items, items.size() + items.size() / 2 + 2);
    items.push_back(item);
  }

  /// Frees vectors whose storage all came from this budget.
  template <class... Items>
  void release(std::vector<Items>&... vectors) {
    ((memory_used_ -= footprint(vectors), vectors = std::vector<Items>()), ...);
  }

  /// What so many items count for, with an allowance for the allocator's own records.
  template <class Item>
  [[nodiscard]] static std::size_t footprint(std::size_t count) {
    return count == 0 ? 0 : count * sizeof(Item) + 16;
  }

  /// Counts memory that is allocated some other way. Throws `Halt` if it does not fit.
  void take(std::size_t bytes);

 private:
  template <class Item>
  static std::size_t footprint(const std::vector<Item>& items) {
    return footprint<Item>(items.capacity());
  }

  void report();

  const PrepareOptions& options_;
  std::size_t memory_used_ = 0;
  std::uint64_t worked_ = 0;
  std::uint64_t most_work_ = 0;
  std::uint64_t next_report_ = 0;
  double stage_start_ = 0;
  double stage_end_ = 0;
  double stage_done_ = 0;
};

}  // namespace gridwalk::detail
