#pragma once

// What the search needs to know of clouds and timetables alike.

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "gridwalk/forecast.hpp"
#include "gridwalk/timetable.hpp"
#include "search/dodge/plane.hpp"

namespace gridwalk::detail {

inline constexpr std::int64_t forever = Timetable::forever;
/// Leaves room to add a few minutes together.
inline constexpr std::int64_t last_minute = std::int64_t{1} << 60;

/// Throws unless `minute` is from 0 to `last_minute`. `role` names it in the message.
void check_minute(std::int64_t minute, std::string_view role);

/// The least common multiple, or `forever` if that is past `last_minute`.
[[nodiscard]] std::int64_t common_period(std::int64_t a, std::int64_t b);

/// The map as one minute ends.
struct Moment {
  Moment(const Grid& floor, bool allow_swap);

  [[nodiscard]] Plane& barred(Wind step) { return bars[static_cast<int>(step)]; }
  [[nodiscard]] const Plane& barred(Wind step) const { return bars[static_cast<int>(step)]; }

  /// Whether the walker may pass an obstacle head-on. If so, `bars` are not in use.
  bool swap;
  /// The floor that nothing covers.
  Plane open;
  /// For each way of stepping, the cells that it could have entered this minute only by such a pass.
  std::array<Plane, 4> bars;
};

class Obstacles {
 public:
  Obstacles() = default;
  Obstacles(const Obstacles&) = delete;
  Obstacles& operator=(const Obstacles&) = delete;
  virtual ~Obstacles() = default;

  /// The moment at `minute`, right at least within `box`, and good until the next call.
  [[nodiscard]] virtual const Moment& at(std::int64_t minute, Box box) = 0;

  /// From minute `settles()` on, everything repeats every `period()` minutes.
  [[nodiscard]] virtual std::int64_t settles() const = 0;
  [[nodiscard]] virtual std::int64_t period() const = 0;

  /// A later minute, before which every moment is the same as that at `minute`.
  [[nodiscard]] virtual std::int64_t next_change(std::int64_t minute) const = 0;

  /// The first minute from which nothing covers `cell` again, or `forever`.
  [[nodiscard]] virtual std::int64_t clear_from(Cell cell) const = 0;

  /// Parts of these obstacles that repeat sooner than the whole. No way past a part is no way at all.
  [[nodiscard]] virtual std::vector<std::unique_ptr<Obstacles>> parts() const = 0;
};

}  // namespace gridwalk::detail
