#pragma once

// Moving between a bit a cell and a byte a cell, eight cells at a time. Cell 0 is the lowest bit or byte.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace gridwalk::detail {

static_assert(std::endian::native == std::endian::little);

/// Multiplying a byte by this repeats it eight times.
inline constexpr std::uint64_t each_byte = 0x0101010101010101;

inline std::uint64_t load_word(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

inline void store_word(void* bytes, std::uint64_t word) { std::memcpy(bytes, &word, sizeof word); }

/// Bit i is set where byte i of `word` is `byte`.
constexpr std::uint64_t bytes_equal(std::uint64_t word, unsigned char byte) {
  constexpr std::uint64_t low_seven = 0x7F * each_byte;
  const std::uint64_t difference = word ^ (byte * each_byte);
  // The sum carries into a byte's top bit if any lower bit is set; the product gathers the eight top bits.
  const std::uint64_t zeros = ~(((difference & low_seven) + low_seven) | difference | low_seven);
  return (zeros >> 7) * 0x0102040810204080 >> 56;
}

/// Byte i of entry `bits` is bit i of `bits`.
inline constexpr std::array<std::uint64_t, 256> bits_as_bytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::uint64_t bits = 0; bits < table.size(); ++bits) {
    for (int i = 0; i < 8; ++i) table[bits] |= (bits >> i & 1) << 8 * i;
  }
  return table;
}();

}  // namespace gridwalk::detail
