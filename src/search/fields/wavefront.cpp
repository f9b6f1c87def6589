// Breadth-first search with no branch on the map, since in a maze none could be predicted. A byte for each
// cell is 1 while it is open and not yet reached. The four bytes around a cell pick from a table what to
// queue, and are then all set to 0: as that depends on nothing that was read, the processor can work on many
// cells at once.

#include "search/fields/wavefront.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/bits.hpp"
#include "core/compiler.hpp"
#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

/// Four times a cell's index, plus the move that reached it.
using Arrival = std::uint32_t;
/// The compiler adds these at one go on any processor.
using FourArrivals [[gnu::vector_size(16)]] = Arrival;

/// Until it is reached, this is the next step of each cell on the map's edge, whose neighbours need a check.
constexpr std::uint8_t on_edge = 0xFF;

class Wavefront {
 public:
  Wavefront(const Grid& grid, FieldDraft& draft)
      : grid_(grid), draft_(draft), waiting_(draft.values.size() + 8) {
    mark_cells();
    for (unsigned set = 0; set < offsets_.size(); ++set) {
      for (unsigned ways = set; ways != 0;) {
        const int way = take_way(ways);
        offsets_[set][counts_[set]++] =
            4 * static_cast<Arrival>(draft.width * compass[way].y + compass[way].x) + way;
      }
    }
  }

  void run(std::span<const Cell> from, double limit) {
    std::vector<Arrival> front;
    for (const Cell cell : from) {
      const std::size_t index = draft_.index_of(cell);
      if (std::exchange(waiting_[index], 0) != 0) front.push_back(static_cast<Arrival>(4 * index));
    }
    std::vector<Arrival> next;
    std::size_t size = front.size();
    for (std::int64_t steps = 0; size > 0 && static_cast<double>(steps) <= limit; ++steps) {
      if (next.size() < 4 * size) next.resize(std::max<std::size_t>(6 * size, 1024));
      size = advance({front.data(), size}, static_cast<double>(steps), next.data()) - next.data();
      front.swap(next);
    }
    for (const Cell cell : from) draft_.steps[draft_.index_of(cell)] = 0;
  }

 private:
  void mark_cells() {
    const int width = draft_.width;
    for (int y = 0; y < draft_.height && width > 0; ++y) {
      const std::uint64_t* const row = GridBits::row(grid_, y);
      const std::size_t first = draft_.index_of({0, y});
      std::uint8_t* const bytes = &waiting_[first];
      for (std::size_t x = 0; x < static_cast<std::size_t>(width); x += 8) {
        store_word(bytes + x, bits_as_bytes[row[x / 64] >> x % 64 & 0xFF]);
      }
      draft_.steps[first] = draft_.steps[first + width - 1] = on_edge;
      if (y == 0 || y == draft_.height - 1) std::fill_n(&draft_.steps[first], width, on_edge);
    }
  }

  /// Writes the cells of `front` to the field, and the next front to `out`. Returns where that ends.
  Arrival* advance(std::span<const Arrival> front, double value, Arrival* out) {
    const std::ptrdiff_t width = draft_.width;
    double* const values = draft_.values.data();
    std::uint8_t* const steps = draft_.steps.data();
    std::uint8_t* const waiting = waiting_.data();
    for (const Arrival arrival : front) {
      const std::uint32_t index = arrival / 4;
      values[index] = value;
      if (std::exchange(steps[index], step_back[arrival % 4]) == on_edge) [[unlikely]] {
        out = leave_edge(index, out);
        continue;
      }
      std::uint8_t* const here = waiting + index;
      const std::size_t set = here[-width] + 2U * here[width] + 4U * (here[-1] + 2U * here[1]);
      here[-width] = here[width] = here[-1] = here[1] = 0;
      const FourArrivals next = offsets_[set] + 4 * index;
      std::memcpy(out, &next, sizeof next);
      out += counts_[set];
      prefetch(values + next[0] / 4);
    }
    return out;
  }

  GRIDWALK_NOINLINE Arrival* leave_edge(std::uint32_t index, Arrival* out) {
    const auto width = static_cast<std::uint32_t>(draft_.width);
    for (int way = 0; way < 4; ++way) {
      const Cell next = moved({static_cast<int>(index % width), static_cast<int>(index / width)}, way);
      if (grid_.contains(next) && std::exchange(waiting_[draft_.index_of(next)], 0) != 0) {
        *out++ = static_cast<Arrival>(4 * draft_.index_of(next) + way);
      }
    }
    return out;
  }

  const Grid& grid_;
  FieldDraft& draft_;
  std::vector<std::uint8_t> waiting_;
  /// For each set of waiting neighbours, what to add to make their arrivals, and how many there are.
  std::array<FourArrivals, 16> offsets_{};
  std::array<std::uint8_t, 16> counts_{};
};

}  // namespace

void spread_wavefront(const Grid& grid, std::span<const Cell> from, double limit, FieldDraft& draft) {
  Wavefront(grid, draft).run(from, limit);
}

}  // namespace gridwalk::detail
