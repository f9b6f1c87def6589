// No word of the result depends on another, so the loop is written once and compiled twice: for any
// processor, and for AVX2, where the compiler takes four words at a time.

#include "search/kernels/spread.hpp"

#include "core/machine/compiler.hpp"

namespace gridwalk::detail {
namespace {

using Word = std::uint64_t;

template <bool swap>
GRIDWALK_INLINE void spread_words(const Plane& before, const Moment& moment, Box box,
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
GRIDWALK_AVX2 void spread_avx2(const Plane& before, const Moment& moment, Box box, Word* after) {
  moment.swap ? spread_words<true>(before, moment, box, after)
              : spread_words<false>(before, moment, box, after);
}
#endif

}  // namespace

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
