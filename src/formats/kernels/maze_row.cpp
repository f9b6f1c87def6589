#include "formats/kernels/maze_row.hpp"

#include <array>

#include "core/machine/bits.hpp"
#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

/// Each twin of `find` gives the places of a byte in a block of 64.
template <std::uint64_t (*find)(const char*, char)>
GRIDWALK_INLINE bool pack_blocks(std::string_view text, RowShape shape, std::uint64_t* open,
                                 std::uint64_t* marks) {
  std::uint64_t any = 0;
  const auto pack_block = [&](const char* block, std::uint64_t within) {
    const std::uint64_t floor = ~find(block, '#') & within;
    *open++ = floor;
    any |= * marks++ = floor & ~find(block, ' ');
  };
  const std::size_t whole = shape.width / 64 * 64;
  for (std::size_t y = 0; y < shape.count; ++y) {
    const char* const row = text.data() + y * shape.pitch;
    for (std::size_t x = 0; x < whole; x += 64) {
      prefetch(row + x + 4096);  // The processor does not look past a page by itself.
      pack_block(row + x, ~std::uint64_t{0});
    }
    if (whole == shape.width) continue;
    const std::uint64_t within = (std::uint64_t{1} << (shape.width - whole)) - 1;
    if (y * shape.pitch + whole + 64 <= text.size()) {
      pack_block(row + whole, within);
    } else {
      std::array<char, 64> rest{};
      text.copy(rest.data(), rest.size(), y * shape.pitch + whole);
      pack_block(rest.data(), within);
    }
  }
  return any != 0;
}

std::uint64_t find_portable(const char* block, char wanted) {
  std::uint64_t places = 0;
  for (int x = 0; x < 64; x += 8) places |= bytes_equal(load_word(block + x), wanted) << x;
  return places;
}

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 std::uint64_t find_avx2(const char* block, char wanted) {
  const auto* halves = reinterpret_cast<const __m256i*>(block);
  const __m256i pattern = _mm256_set1_epi8(wanted);
  const std::uint32_t low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), pattern));
  const std::uint32_t high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), pattern));
  return low | std::uint64_t{high} << 32;
}

GRIDWALK_FLATTEN GRIDWALK_AVX2 bool pack_maze_avx2(std::string_view text, RowShape shape, std::uint64_t* open,
                                                   std::uint64_t* marks) {
  return pack_blocks<find_avx2>(text, shape, open, marks);
}
#endif

}  // namespace

bool pack_maze_rows(std::string_view text, RowShape shape, std::uint64_t* open, std::uint64_t* marks) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return pack_maze_avx2(text, shape, open, marks);
#endif
  return pack_blocks<find_portable>(text, shape, open, marks);
}

}  // namespace gridwalk::detail
