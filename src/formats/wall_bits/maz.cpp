#include <algorithm>

#include "formats/wall_bits/wall_bits.hpp"

namespace gridwalk::detail {
namespace {

int side_of_maz(std::string_view bytes) { return bytes.size() == 256 ? 16 : bytes.size() == 1024 ? 32 : 0; }

}  // namespace

/// It has no magic number, but it has a frame, and mostly bytes that no text has. Some programs keep marks of
/// their own in the high bits.
bool is_maz(std::string_view bytes) {
  const int side = side_of_maz(bytes);
  unsigned walls = 0;
  for (int i = 0; i < side; ++i) {
    const auto has = [&](int x, int y, unsigned wall) {
      return (static_cast<unsigned char>(bytes[x * side + y]) & wall) / wall;
    };
    walls += has(0, i, WallBits::west) + has(side - 1, i, WallBits::east) + has(i, 0, WallBits::south) +
             has(i, side - 1, WallBits::north);
  }
  if (side == 0 || walls * 2 < 7U * side) return false;
  const auto is_control = [](unsigned char byte) {
    return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
  };
  return std::count_if(bytes.begin(), bytes.end(), is_control) * 8 >= std::ssize(bytes);
}

WallBits read_maz(const Input& input) {
  const int side = side_of_maz(input.bytes);
  WallBits maze{
      .kind = "a micromouse .maz file", .width = side, .height = side, .place = [name = input.name](Cell) {
        return Place{name};
      }};
  for (int y = side - 1; y >= 0; --y) {
    for (int x = 0; x < side; ++x) maze.cells.push_back(input.bytes[x * side + y] & 15);
  }
  return maze;
}

}  // namespace gridwalk::detail
