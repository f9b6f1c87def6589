// Breadth-first search with no branch on the map, since in a maze none could be predicted. The field's bytes
// for next steps double as the map: every neighbour is written to the queue, and the byte's top bit, set
// while the cell is open and not yet reached, decides whether it stays there.

#include "search/router/fields/wavefront.hpp"

#include <algorithm>
#include <utility>

#include "core/bits.hpp"
#include "search/router/compass.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::uint8_t waiting = 0x80;
/// Marks the cells on the map's edge, whose neighbours need a check.
constexpr std::uint8_t on_edge = 0x40;

void mark_open_cells(const Grid& grid, std::uint8_t* steps) {
  const int width = grid.width();
  for (int y = 0; y < grid.height(); ++y, steps += width) {
    const std::uint64_t* const row = GridBits::row(grid, y);
    const auto bytes_at = [row](unsigned x) { return bits_as_bytes[row[x / 64] >> x % 64 & 0xFF] * waiting; };
    int x = 0;
    for (; x + 8 <= width; x += 8) store_word(steps + x, bytes_at(x));
    for (; x < width; ++x) steps[x] = static_cast<std::uint8_t>(bytes_at(x));
  }
}

void toggle_edge(FieldDraft& draft) {
  for (int y = 0; y < draft.height; ++y) {
    const int stride = y == 0 || y == draft.height - 1 ? 1 : std::max(draft.width - 1, 1);
    for (int x = 0; x < draft.width; x += stride) draft.steps[draft.index_of({x, y})] ^= on_edge;
  }
}

/// Gives the cells of `front` their value, and writes the next front to `out`. Returns where that ends.
std::uint32_t* advance(const Grid& grid, FieldDraft& draft, std::span<const std::uint32_t> front,
                       double value, std::uint32_t* out) {
  const std::ptrdiff_t width = draft.width;
  double* const values = draft.values.data();
  std::uint8_t* const steps = draft.steps.data();
  const auto visit = [&](std::ptrdiff_t index, int way) {
    const std::ptrdiff_t next = index + width * compass[way].y + compass[way].x;
    const std::ptrdiff_t byte = static_cast<std::int8_t>(steps[next]);  // NOLINT(bugprone-signed-char-misuse)
    const std::ptrdiff_t fresh = byte >> 8;
    steps[next] = static_cast<std::uint8_t>(byte ^ (fresh & (waiting | step_back[way])));
    *out = static_cast<std::uint32_t>(next);
    out -= fresh;
  };
  for (const std::ptrdiff_t index : front) {
    values[index] = value;
    if ((steps[index] & on_edge) == 0) [[likely]] {
#pragma GCC unroll 4
      for (int way = 0; way < 4; ++way) visit(index, way);
      continue;
    }
    const Cell at{static_cast<int>(index % width), static_cast<int>(index / width)};
    for (int way = 0; way < 4; ++way) {
      if (grid.contains(moved(at, way))) visit(index, way);
    }
  }
  return out;
}

}  // namespace

void spread_wavefront(const Grid& grid, std::span<const Cell> from, double limit, FieldDraft& draft) {
  mark_open_cells(grid, draft.steps.data());
  std::vector<std::uint32_t> front;
  for (const Cell cell : from) {
    const std::size_t index = draft.index_of(cell);
    if (std::exchange(draft.steps[index], 0) == waiting) front.push_back(static_cast<std::uint32_t>(index));
  }
  toggle_edge(draft);
  std::vector<std::uint32_t> next;
  std::size_t size = front.size();
  for (double value = 0; size > 0 && value <= limit; ++value) {
    if (next.size() < 4 * size) next.resize(std::max<std::size_t>(6 * size, 1024));
    size = advance(grid, draft, {front.data(), size}, value, next.data()) - next.data();
    front.swap(next);
  }
  toggle_edge(draft);
}

}  // namespace gridwalk::detail
