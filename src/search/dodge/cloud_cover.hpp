#pragma once

#include <cstdint>
#include <vector>

#include "gridwalk/clouds.hpp"
#include "search/dodge/obstacles.hpp"
#include "search/kernels/dodge_rows.hpp"

namespace gridwalk::detail {

/// Clouds as obstacles. Nothing is moved: at any minute, a row's clouds are some other row of the north and
/// south skies, and a window on the west and east ones. It borrows the floor and the clouds.
class CloudCover final : public Obstacles {
 public:
  /// Which clouds to heed.
  enum class Lanes { all, rows, columns };

  CloudCover(const Grid& floor, const Clouds& clouds, bool swap, Lanes lanes = Lanes::all);

  [[nodiscard]] const Moment& at(std::int64_t minute, Box box) override;
  [[nodiscard]] std::int64_t settles() const override;
  [[nodiscard]] std::int64_t period() const override;
  [[nodiscard]] std::int64_t next_change(std::int64_t minute) const override { return minute + 1; }
  [[nodiscard]] std::int64_t clear_from(Cell cell) const override;
  [[nodiscard]] std::vector<std::unique_ptr<Obstacles>> parts() const override;

 private:
  [[nodiscard]] std::vector<std::uint64_t> make_tape(Wind wind) const;
  [[nodiscard]] CloudLayers layers_at(std::int64_t minute) const;
  void bar_swaps(const CloudLayers& before, Box box);

  const Grid& floor_;
  const Clouds& clouds_;
  bool wraps_;
  /// The width of the frame, and the size of the part within it that clouds pass over.
  int margin_;
  int across_;
  int down_;
  bool has_row_clouds_;
  bool has_column_clouds_;
  /// Each row of the west and east skies, laid on a tape twice as long. With no such clouds, one blank tape.
  std::size_t tape_words_;
  std::vector<std::uint64_t> west_;
  std::vector<std::uint64_t> east_;
  std::vector<std::uint64_t> inside_;
  std::vector<std::uint64_t> cloudless_;
  Moment moment_;
  Kernels kernels_ = kernels();
};

}  // namespace gridwalk::detail
