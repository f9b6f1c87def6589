// Chooses between the two ways to count steps, by how long the map's runs of open cells are.

#include <algorithm>
#include <bit>

#include "search/fields/row_sweep.hpp"
#include "search/fields/unit_fields.hpp"
#include "search/fields/wavefront.hpp"

namespace gridwalk::detail {
namespace {

/// Each source sweeps over much of what the earlier ones wrote.
constexpr std::size_t most_sources_to_sweep = 8;
constexpr std::int64_t shortest_run_to_sweep = 12;

bool has_long_runs(const Grid& grid) {
  const std::size_t words = GridBits::stride(grid) * grid.height();
  const std::uint64_t* const bits = GridBits::row(grid, 0);
  std::int64_t cells = 0;
  std::int64_t runs = 0;
  for (std::size_t sample = 0; sample < std::min<std::size_t>(words, 512); ++sample) {
    // A large prime scatters the samples, so that they do not fall in step with a pattern in the map.
    const std::uint64_t word = bits[sample * 2654435761U % words];
    cells += std::popcount(word);
    runs += std::popcount(word & ~(word << 1));
  }
  return cells >= shortest_run_to_sweep * runs;
}

}  // namespace

void fill_steps(const Grid& grid, FieldDraft& draft) {
  const std::vector<Cell> from = draft.source_cells();
  const double limit = draft.record.limit;
  if (from.size() <= most_sources_to_sweep && has_long_runs(grid)) {
    if (sweep_rows(grid, from, limit, 4 * static_cast<std::int64_t>(draft.values.size()), draft)) return;
    draft.clear();
  }
  spread_wavefront(grid, draft);
}

}  // namespace gridwalk::detail
