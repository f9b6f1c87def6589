// Branches on costs cannot be predicted. The vector kernel has none: it makes the offers to a row of three
// neighbours at once, and writes back all three, changed or not. Both kernels give the same bits.

#include "search/fields/relax.hpp"

#include <array>

#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

using Gains = Relaxation::Gains;

GRIDWALK_NOINLINE Gains offer_portably(const Relaxation& work, SpreadCell from) {
  const Terrain& terrain = work.terrain;
  const double slack = terrain.summary->slack(from.value);
  const auto may_gain = [&](std::size_t next, int way) {
    return !FieldDraft::improves(work.values[next],
                                 from.value + terrain.price(from.index, next, way) - slack);
  };
  Gains gains;
  for (unsigned ways = terrain.diagonals ? terrain.select<8>(from.index, may_gain)
                                         : terrain.select<4>(from.index, may_gain);
       ways != 0;) {
    const int way = take_way(ways);
    const CellIndex next = terrain.neighbour(from.index, way);
    const Relaxation::Gain gain =
        work.offer(next, from.value + terrain.price(from.index, next, way), slack, from.steps);
    gains.ways |= unsigned{gain == Relaxation::Gain::way} << way;
    gains.roundings |= unsigned{gain == Relaxation::Gain::rounding} << way;
  }
  return gains;
}

#ifdef GRIDWALK_HAS_AVX2
/// For each row, the way of each cell as a bit. A ninth bit stands for no move.
alignas(32) constexpr std::array<std::array<std::int64_t, 4>, 3> way_bits_by_row{
    {{16, 1, 32, 256}, {4, 256, 8, 256}, {64, 2, 128, 256}}};

/// The set of ways for nine bits, row by row.
constexpr std::array<std::uint8_t, 512> ways_of_square = [] {
  std::array<std::uint8_t, 512> sets{};
  for (unsigned square = 0; square < sets.size(); ++square) {
    for (int way = 0; way < 8; ++way)
      sets[square] |= (square >> (4 + compass[way].x + 3 * compass[way].y) & 1) << way;
  }
  return sets;
}();

GRIDWALK_AVX2 void offer_with_avx2(const Relaxation& work, std::span<const SpreadCell> batch, Gains* gains) {
  static constexpr std::array<double, 4> unit_costs{1, 1, 1, 1};
  const Terrain terrain = work.terrain;
  const CostSummary summary = *terrain.summary;
  double* const values = work.values;
  std::uint32_t* const hops = work.hops;
  const double* const costs = terrain.costs != nullptr ? terrain.costs : unit_costs.data();
  const std::size_t cost_mask = terrain.costs != nullptr ? ~std::size_t{0} : 0;
  const double own_share = terrain.pays == Pays::mean ? 0.5 : terrain.pays == Pays::left ? 1 : 0;
  const __m256d other_share = _mm256_set1_pd(1 - own_share);
  const __m256d lengths = _mm256_setr_pd(terrain.diagonal, 1, terrain.diagonal, 1);
  const __m256d limit = _mm256_set1_pd(work.limit);
  const __m256d any_lower = _mm256_set1_pd(work.keeps_roundings ? -1 : 0);
  const __m256i upper_halves = _mm256_setr_epi32(1, 3, 5, 7, 1, 3, 5, 7);
  const std::size_t width = terrain.width;
  const std::size_t cells = terrain.cells();
  for (std::size_t place = 0; place < batch.size(); ++place) {
    const SpreadCell from = batch[place];
    if (from.index > width && from.index + width + 2 < cells) [[likely]] {
      const __m256d start = _mm256_set1_pd(from.value);
      const __m256d slack = _mm256_set1_pd(summary.slack(from.value));
      const __m256d own = _mm256_set1_pd(own_share * costs[from.index & cost_mask]);
      const __m256i legal = _mm256_set1_epi64x(terrain.ways[from.index]);
      const __m128i steps = _mm_set1_epi32(static_cast<int>(from.steps));
      unsigned adopted = 0;
      unsigned lowered = 0;
      // Only the sign of each mask counts, and a value's own sign says that its cell is not reached.
      GRIDWALK_UNROLL
      for (std::size_t row = 0; row < 3; ++row) {
        const std::size_t at = from.index + row * width - width - 1;
        auto* const hops_at = reinterpret_cast<__m128i*>(hops + at);
        const __m256d value = _mm256_loadu_pd(values + at);
        const __m128i old_steps = _mm_loadu_si128(hops_at);
        const __m256d price = own + other_share * _mm256_loadu_pd(costs + (at & cost_mask));
        const __m256d cost = start + (row == 1 ? price : price * lengths);
        const __m256i bits = _mm256_load_si256(reinterpret_cast<const __m256i*>(way_bits_by_row[row].data()));
        const __m256d open = _mm256_and_pd(_mm256_castsi256_pd(_mm256_cmpeq_epi64(legal & bits, bits)),
                                           _mm256_cmp_pd(cost, limit, _CMP_LE_OQ));
        const __m256d shorter =
            _mm256_and_pd(_mm256_castsi256_pd(_mm256_cvtepi32_epi64(_mm_cmpgt_epi32(old_steps, steps))),
                          _mm256_cmp_pd(cost - slack, value, _CMP_LE_OQ));
        const __m256d cheaper = _mm256_or_pd(value, _mm256_cmp_pd(cost + slack, value, _CMP_LT_OQ));
        const __m256d adopts = _mm256_and_pd(open, _mm256_or_pd(cheaper, shorter));
        const __m256d lowers = _mm256_and_pd(_mm256_or_pd(adopts, _mm256_and_pd(open, any_lower)),
                                             _mm256_or_pd(value, _mm256_cmp_pd(cost, value, _CMP_LT_OQ)));
        _mm256_storeu_pd(values + at, _mm256_blendv_pd(value, cost, lowers));
        const __m128 narrow =
            _mm256_castps256_ps128(_mm256_permutevar8x32_ps(_mm256_castpd_ps(adopts), upper_halves));
        _mm_storeu_si128(hops_at, _mm_castps_si128(_mm_blendv_ps(_mm_castsi128_ps(old_steps),
                                                                 _mm_castsi128_ps(steps), narrow)));
        adopted |= static_cast<unsigned>(_mm256_movemask_pd(adopts)) << 3 * row;
        lowered |= static_cast<unsigned>(_mm256_movemask_pd(lowers)) << 3 * row;
      }
      gains[place] = {ways_of_square[adopted], ways_of_square[lowered & ~adopted]};
    } else {
      gains[place] = offer_portably(work, from);
    }
  }
}
#endif

}  // namespace

void Relaxation::offer_all(std::span<const SpreadCell> batch, Gains* gains) const {
#ifdef GRIDWALK_HAS_AVX2
  if (hops != nullptr && kernels() == Kernels::avx2) return offer_with_avx2(*this, batch, gains);
#endif
  for (const SpreadCell from : batch) *gains++ = offer_portably(*this, from);
}

}  // namespace gridwalk::detail
