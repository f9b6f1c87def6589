// Branches on costs cannot be predicted, so both kernels test every neighbour without any. The vector kernel
// tests a row of three at once, and also rules out ties that save no step. As an offer that gains nothing
// changes nothing, both give the same field.

#include "search/fields/relax.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/machine/cpu.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

template <Pays pays>
GRIDWALK_INLINE std::uint8_t hopeful_ways(const Relaxation& work, SpreadCell from) {
  const Terrain& terrain = work.terrain;
  const double* const costs = terrain.costs;
  const double least = from.value - 2 * work.slack_at(from.value);
  const double own = terrain.cost(from.index);
  const auto may_gain = [&](std::size_t next, int way) {
    const double price = pays == Pays::left      ? own
                         : pays == Pays::entered ? costs[next]
                                                 : 0.5 * own + 0.5 * costs[next];
    return !FieldDraft::improves(work.values[next], least + (way < 4 ? price : price * terrain.diagonal));
  };
  return static_cast<std::uint8_t>(terrain.diagonals ? terrain.select<8>(from.index, may_gain)
                                                     : terrain.select<4>(from.index, may_gain));
}

#ifdef GRIDWALK_HAS_AVX2
/// The set of ways for three rows of four bits, of which the last is spare.
constexpr std::array<std::uint8_t, 2048> ways_of_rows = [] {
  std::array<std::uint8_t, 2048> sets{};
  for (int way = 0; way < 8; ++way) {
    const int bit = 5 + compass[way].x + 4 * compass[way].y;
    for (unsigned rows = 0; rows < 2048; ++rows) sets[rows] |= (rows >> bit & 1) << way;
  }
  return sets;
}();

template <Pays pays>
GRIDWALK_AVX2 void find_hopeful_with_avx2(const Relaxation work, std::span<const SpreadCell> batch,
                                          std::uint8_t* ways) {
  const Terrain& terrain = work.terrain;
  const __m256d lengths = _mm256_setr_pd(terrain.diagonal, 1, terrain.diagonal, 1);
  const std::size_t width = terrain.width;
  const std::size_t end = terrain.cells() - std::min(terrain.cells(), width + 2);
  for (const SpreadCell& from : batch) {
    if (from.index <= width || from.index >= end) [[unlikely]] {
      *ways++ = hopeful_ways<pays>(work, from);
      continue;
    }
    const __m256d start = _mm256_set1_pd(from.value);
    const __m256d slack = _mm256_set1_pd(work.slack_at(from.value));
    const __m256d own = _mm256_set1_pd(terrain.cost(from.index));
    const __m128i steps = _mm_set1_epi32(static_cast<int>(from.steps));
    unsigned rows = 0;
    GRIDWALK_UNROLL
    for (std::size_t row = 0; row < 3; ++row) {
      const std::size_t at = from.index + row * width - width - 1;
      const __m256d value = _mm256_loadu_pd(work.values + at);
      __m256d price = own;
      if constexpr (pays != Pays::left) price = _mm256_loadu_pd(terrain.costs + at);
      if constexpr (pays == Pays::mean) price = 0.5 * own + 0.5 * price;
      const __m256d cost = start + (row == 1 ? price : price * lengths);
      const __m128i shorter =
          _mm_cmpgt_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(work.hops + at)), steps);
      const __m256d ties = _mm256_and_pd(_mm256_castsi256_pd(_mm256_cvtepi32_epi64(shorter)),
                                         _mm256_cmp_pd(cost - slack, value, _CMP_LE_OQ));
      // Only signs count, and a value's own says that its cell is not reached.
      const __m256d lower = _mm256_or_pd(value, _mm256_cmp_pd(cost, value, _CMP_LT_OQ));
      rows |= static_cast<unsigned>(_mm256_movemask_pd(_mm256_or_pd(lower, ties))) << 4 * row;
    }
    *ways++ = ways_of_rows[rows % 2048] & terrain.ways[from.index];
  }
}
#endif

template <Pays pays>
void find_hopeful(const Relaxation work, std::span<const SpreadCell> batch, std::uint8_t* ways) {
#ifdef GRIDWALK_HAS_AVX2
  if (work.hops != nullptr && kernels() == Kernels::avx2)
    return find_hopeful_with_avx2<pays>(work, batch, ways);
#endif
  for (const SpreadCell from : batch) *ways++ = hopeful_ways<pays>(work, from);
}

}  // namespace

void Relaxation::find_hopeful_ways(std::span<const SpreadCell> batch, std::uint8_t* ways) const {
  if (terrain.costs == nullptr || terrain.pays == Pays::left)
    return find_hopeful<Pays::left>(*this, batch, ways);
  terrain.pays == Pays::mean ? find_hopeful<Pays::mean>(*this, batch, ways)
                             : find_hopeful<Pays::entered>(*this, batch, ways);
}

}  // namespace gridwalk::detail
