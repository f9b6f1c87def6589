// Bit 6 is set in `c` and `C` and clear in `.`, so that one bit of each character is the cell. The check that
// no other character is there runs beside it, and is read once a row.

#include "formats/kernels/forecast_row.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/machine/bits.hpp"
#include "core/machine/compiler.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

static_assert(std::endian::native == std::endian::little);

bool pack_portable(const char* text, std::size_t count, std::uint64_t* words) {
  std::uint64_t strange = 0;
  for (std::size_t word = 0; word < count; ++word) {
    std::uint64_t cloudy = 0;
    for (int shift = 0; shift < 64; shift += 8, text += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, text, 8);
      const std::uint64_t clouds = bytes >> 6 & each_byte;
      // Puts each cloud in lower case, then turns it into a dot.
      strange |= (bytes | clouds << 5) ^ clouds * ('c' ^ '.') ^ each_byte * '.';
      // The product gathers bit 0 of every byte in its top byte.
      cloudy |= clouds * 0x0102040810204080 >> 56 << shift;
    }
    words[word] = ~cloudy;
  }
  return strange == 0;
}

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 bool pack_avx2(const char* text, std::size_t count, std::uint64_t* words) {
  __m256i known = _mm256_set1_epi8(-1);
  for (std::size_t word = 0; word < count; ++word) {
    // The processor does not look ahead past the end of a page by itself.
    prefetch(text + 2048);
    std::uint64_t open = 0;
    for (int shift = 0; shift < 64; shift += 32, text += 32) {
      const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
      const __m256i clear = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('.'));
      const __m256i lower = _mm256_or_si256(bytes, _mm256_set1_epi8(0x20));
      const __m256i cloudy = _mm256_cmpeq_epi8(lower, _mm256_set1_epi8('c'));
      known = _mm256_and_si256(known, _mm256_or_si256(clear, cloudy));
      open |= std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(clear))} << shift;
    }
    words[word] = open;
  }
  return _mm256_movemask_epi8(known) == -1;
}
#endif

/// Packs as many whole words as `text` fills.
bool pack_words(std::string_view text, std::uint64_t* words, [[maybe_unused]] Kernels which) {
#ifdef GRIDWALK_HAS_AVX2
  if (which == Kernels::avx2) return pack_avx2(text.data(), text.size() / 64, words);
#endif
  return pack_portable(text.data(), text.size() / 64, words);
}

}  // namespace

bool pack_forecast_row(std::string_view row, std::uint64_t* words, Kernels which) {
  const std::size_t whole = row.size() / 64;
  if (!pack_words(row, words, which)) return false;
  if (row.size() % 64 == 0) return true;
  // Padding with clouds leaves the bits past the width clear.
  std::array<char, 64> rest;
  rest.fill('c');
  std::copy(row.begin() + 64 * whole, row.end(), rest.begin());
  return pack_words({rest.data(), rest.size()}, words + whole, which);
}

}  // namespace gridwalk::detail
