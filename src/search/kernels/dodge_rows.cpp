// No word of a result depends on another, so a loop may take four at a time, and may do some of them twice.

#include "search/kernels/dodge_rows.hpp"

#include "core/layers.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

using Word = std::uint64_t;

void uncover_portable(const Grid& floor, const CloudLayers& clouds, Box box, Plane& open) {
  const std::ptrdiff_t first = box.first_word();
  const std::ptrdiff_t end = first + box.words();
  const Word* const inside = clouds.inside;
  for (int y = box.top; y < box.bottom; ++y) {
    const Word* const ground = GridBits::row(floor, y);
    const Word* const north = clouds.north.row(y);
    const Word* const south = clouds.south.row(y);
    const ShiftedRow west = clouds.west.row(y);
    const ShiftedRow east = clouds.east.row(y);
    Word* const out = open.row(y);
    for (std::ptrdiff_t i = first; i < end; ++i) {
      out[i] = ground[i] & north[i] & south[i] & ~((west[i] | east[i]) & inside[i]);
    }
  }
}

/// Compiled once for any processor and once for AVX2: the compiler vectorises it well.
template <bool swap>
[[gnu::always_inline]] inline void spread_words(const Plane& before, const Moment& moment, Box box,
                                                Word* __restrict after) {
  const Word* const from = before.row(0);
  const Word* const open = moment.open.row(0);
  const auto bars = [&](Wind step) { return swap ? nullptr : moment.barred(step).row(0); };
  const Word* const north = bars(Wind::north);
  const Word* const south = bars(Wind::south);
  const Word* const west = bars(Wind::west);
  const Word* const east = bars(Wind::east);
  const std::ptrdiff_t stride = before.stride();
  // Whole rows make one long run, since the padding between them is never open.
  const int rows = box.words() + 1 == stride ? box.bottom - box.top : 1;
  const std::ptrdiff_t run = (rows - 1) * stride + box.words();
  for (int y = box.top; y < box.bottom; y += rows) {
    const std::ptrdiff_t first = y * stride + box.first_word();
    for (std::ptrdiff_t i = first; i < first + run; ++i) {
      const auto unless = [i](const Word* barred, Word steps) { return swap ? steps : steps & ~barred[i]; };
      after[i] = open[i] & (from[i] | unless(north, from[i + stride]) | unless(south, from[i - stride]) |
                            unless(west, from[i] >> 1 | from[i + 1] << 63) |
                            unless(east, from[i] << 1 | from[i - 1] >> 63));
    }
  }
}

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 inline __m256i load(const Word* words) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
}

/// Four words of a `ShiftedRow`. A vector shift by 64 is defined, as zero.
GRIDWALK_AVX2 inline __m256i load(const Word* words, __m256i shift) {
  return _mm256_srlv_epi64(load(words), shift) | _mm256_sllv_epi64(load(words + 1), 64 - shift);
}

/// Needs a box at least four words wide.
GRIDWALK_AVX2 void uncover_avx2(const Grid& floor, const CloudLayers clouds, Box box, Plane& open) {
  const std::ptrdiff_t first = box.first_word();
  const std::ptrdiff_t last = first + box.words() - 4;
  const __m256i west_shift = _mm256_set1_epi64x(clouds.west.row(0).shift);
  const __m256i east_shift = _mm256_set1_epi64x(clouds.east.row(0).shift);
  const auto stride = static_cast<std::ptrdiff_t>(GridBits::stride(floor));
  const Word* ground = GridBits::row(floor, box.top);
  Word* out = open.row(box.top);
  for (int y = box.top; y < box.bottom; ++y, ground += stride, out += stride + 1) {
    const Word* const north = clouds.north.row(y);
    const Word* const south = clouds.south.row(y);
    const Word* const west = clouds.west.row(y).words;
    const Word* const east = clouds.east.row(y).words;
    for (std::ptrdiff_t i = first;; i = std::min(i + 4, last)) {
      const __m256i across =
          (load(west + i, west_shift) | load(east + i, east_shift)) & load(clouds.inside + i);
      const __m256i clear = load(ground + i) & load(north + i) & load(south + i) & ~across;
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + i), clear);
      if (i == last) break;
    }
  }
}

GRIDWALK_AVX2 void spread_avx2(const Plane& before, const Moment& moment, Box box, Word* after) {
  moment.swap ? spread_words<true>(before, moment, box, after)
              : spread_words<false>(before, moment, box, after);
}
#endif

}  // namespace

void uncover(const Grid& floor, const CloudLayers& clouds, Box box, Plane& open,
             [[maybe_unused]] Kernels which) {
#ifdef GRIDWALK_HAS_AVX2
  if (which == Kernels::avx2 && box.words() >= 4) return uncover_avx2(floor, clouds, box, open);
#endif
  uncover_portable(floor, clouds, box, open);
}

void spread(const Plane& before, const Moment& moment, Box box, Plane& after,
            [[maybe_unused]] Kernels which) {
  Word* const words = after.row(0);
#ifdef GRIDWALK_HAS_AVX2
  if (which == Kernels::avx2) return spread_avx2(before, moment, box, words);
#endif
  moment.swap ? spread_words<true>(before, moment, box, words)
              : spread_words<false>(before, moment, box, words);
}

}  // namespace gridwalk::detail
