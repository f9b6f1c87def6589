#include "search/regions/flood.hpp"

#include "core/machine/initial_capacity.hpp"

namespace gridwalk::detail {
namespace {

/// The runs of set bits in `room` that hold a bit of `seeds`, which are all in `room`.
std::uint64_t runs_holding(std::uint64_t seeds, std::uint64_t room) {
  // A carry ripples up to the end of each run. Going down takes doubling strides.
  seeds |= ((room + seeds) ^ room) & room;
  for (int stride = 1; stride < 64; stride *= 2) {
    seeds |= seeds >> stride & room;
    room &= room >> stride;
  }
  return seeds;
}

}  // namespace

Flood::Flood(const Floor& floor)
    : floor_(floor), stride_(GridBits::stride(floor.grid())), wet_(stride_ * floor.grid().height()) {
  words_.reserve(initial_capacity(stride_ * floor.grid().height()));
  pending_.reserve(8 * words_.capacity());
}

bool Flood::run(std::span<const Cell> from, std::size_t budget) {
  for (const std::uint32_t word : words_) wet_[word] = 0;
  words_.clear();
  pending_.clear();
  for (const Cell cell : from) {
    const Cell at = floor_.on_grid(cell);
    offer(std::uint64_t{1} << at.x % 64, at.x / 64, at.y);
  }
  for (; !pending_.empty() && budget > 0; --budget) {
    const Seeds seeds = pending_.back();
    pending_.pop_back();
    soak(seeds);
  }
  return pending_.empty();
}

std::uint64_t Flood::dry(int column, int y) const {
  return GridBits::row(floor_.grid(), y)[column] & passable(floor_.rules(), y) & ~wet_[y * stride_ + column];
}

void Flood::offer(std::uint64_t cells, int column, int y) {
  if (cells == 0 || static_cast<std::size_t>(column) >= stride_ || y < 0 || y >= floor_.grid().height())
    return;
  if ((cells & dry(column, y)) != 0) pending_.push_back({cells, column, y});
}

void Flood::soak(Seeds seeds) {
  const auto [cells, column, y] = seeds;
  const std::uint64_t room = dry(column, y);
  const std::uint64_t runs = runs_holding(cells & room, room);
  if (runs == 0) return;
  const std::size_t word = y * stride_ + column;
  if (wet_[word] == 0) words_.push_back(static_cast<std::uint32_t>(word));
  wet_[word] |= runs;

  const int slant = squeezes(floor_.rules()) ? 1 : 0;
  for (int row = y - slant; row <= y + slant; ++row) {
    offer(runs << 63, column - 1, row);
    offer(runs >> 63, column + 1, row);
  }
  const std::uint64_t across = runs | runs << slant | runs >> slant;
  offer(across, column, y - 1);
  offer(across, column, y + 1);
}

}  // namespace gridwalk::detail
