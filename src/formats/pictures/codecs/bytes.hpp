#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gridwalk::detail {

/// The unsigned number in `size` bytes, at most four, from `at`. Past the end it is 0.
[[nodiscard]] inline std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size,
                                             bool big_endian = false) {
  if (at > bytes.size() || size > bytes.size() - at) return 0;
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < size; ++i) {
    value = value << 8 | static_cast<unsigned char>(bytes[big_endian ? at + i : at + size - 1 - i]);
  }
  return value;
}

}  // namespace gridwalk::detail
