#include "formats/kernels/maze_row.hpp"

#include <array>

#include "core/bits.hpp"
#include "core/compiler.hpp"
#include "core/cpu.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

// Each twin packs `words` whole blocks of 64 bytes, and returns the union of their marks.

std::uint64_t pack_portable(const char* text, std::size_t words, std::uint64_t* open, std::uint64_t* marks) {
  std::uint64_t any = 0;
  for (std::size_t i = 0; i < words; ++i) {
    std::uint64_t walls = 0;
    std::uint64_t spaces = 0;
    for (int x = 0; x < 64; x += 8) {
      const std::uint64_t bytes = load_word(text + 64 * i + x);
      walls |= bytes_equal(bytes, '#') << x;
      spaces |= bytes_equal(bytes, ' ') << x;
    }
    open[i] = ~walls;
    any |= marks[i] = ~(walls | spaces);
  }
  return any;
}

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 std::uint64_t find_in_block(const char* block, char wanted) {
  const auto* halves = reinterpret_cast<const __m256i*>(block);
  const __m256i pattern = _mm256_set1_epi8(wanted);
  const std::uint32_t low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves), pattern));
  const std::uint32_t high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_loadu_si256(halves + 1), pattern));
  return low | std::uint64_t{high} << 32;
}

GRIDWALK_AVX2 std::uint64_t pack_avx2(const char* text, std::size_t words, std::uint64_t* open,
                                      std::uint64_t* marks) {
  std::uint64_t any = 0;
  for (std::size_t i = 0; i < words; ++i) {
    prefetch(text + 64 * i + 4096);  // The processor does not look past a page by itself.
    const std::uint64_t walls = find_in_block(text + 64 * i, '#');
    const std::uint64_t spaces = find_in_block(text + 64 * i, ' ');
    open[i] = ~walls;
    any |= marks[i] = ~(walls | spaces);
  }
  return any;
}
#endif

std::uint64_t pack(const char* text, std::size_t words, std::uint64_t* open, std::uint64_t* marks) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return pack_avx2(text, words, open, marks);
#endif
  return pack_portable(text, words, open, marks);
}

}  // namespace

bool pack_maze_row(std::string_view row, std::uint64_t* open, std::uint64_t* marks) {
  const std::size_t whole = row.size() / 64;
  const char* const blocks = row.data();
  std::uint64_t any = pack(blocks, whole, open, marks);
  if (row.size() % 64 != 0) {
    std::array<char, 64> rest{};
    rest.fill('#');
    row.copy(rest.data(), rest.size(), 64 * whole);
    any |= pack(rest.data(), 1, open + whole, marks + whole);
  }
  return any != 0;
}

}  // namespace gridwalk::detail
