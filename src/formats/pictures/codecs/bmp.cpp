// Windows and OS/2 bitmaps: palettes of 1 to 8 bits, plain or run-length coded, and 16 to 32 bits with masks.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "core/messages/message.hpp"
#include "formats/pictures/codecs/picture_file.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::size_t file_header = 14;
constexpr std::uint32_t os2_header = 12;
enum Coding : std::uint32_t { plain = 0, runs_of_8 = 1, runs_of_4 = 2, masked = 3, masked_with_alpha = 6 };

/// Pairs of a count and a value. A count of 0 is an escape: end the row, end the picture, skip, or copy.
/// `row(y)` gives the place of the row that is stored yth.
template <class Row>
void read_bmp_runs(PictureFile& file, std::uint32_t depth, Row row) {
  const auto next = [&] {
    std::uint8_t byte = 0;
    if (!file.take(&byte, 1)) file.fail();
    return byte;
  };
  for (std::int64_t x = 0, y = 0; y < file.image.height;) {
    const int count = next();
    const int value = next();
    const int length = count > 0 ? count : value > 2 ? value : 0;
    for (int i = 0, byte = value; i < length; ++i, ++x) {
      if (count == 0 && (depth == 8 || i % 2 == 0)) byte = next();
      if (x < file.image.width) row(y)[x] = depth == 8 ? byte : i % 2 == 0 ? byte >> 4 : byte & 15;
    }
    if (count > 0) continue;
    if (value == 0) x = 0, ++y;
    if (value == 1) return;
    if (value == 2) x += next(), y += next();
    if ((length * depth + 7) / 8 % 2 == 1) next();
  }
}

}  // namespace

bool is_bmp(std::string_view bytes) {
  constexpr std::array<std::uint32_t, 8> headers{os2_header, 16, 40, 52, 56, 64, 108, 124};
  return bytes.starts_with("BM") && std::ranges::count(headers, number_at(bytes, file_header, 4)) > 0;
}

void read_bmp(PictureFile& file) {
  const auto field = [&](std::size_t at, int size = 4) { return number_at(file.input.bytes, at, size); };
  const std::uint32_t header = field(file_header);
  const bool os2 = header == os2_header;
  const std::uint32_t depth = field(os2 ? 24 : 28, 2);
  const std::uint32_t coding = header >= 20 ? field(30) : std::uint64_t{plain};
  const std::size_t start = field(10);
  if (std::max(file_header + header, start) > file.unread.size()) file.fail();
  file.unread.remove_prefix(start);
  const bool runs = (coding == runs_of_8 && depth == 8) || (coding == runs_of_4 && depth == 4);
  const bool has_masks = (coding == masked || coding == masked_with_alpha) && (depth == 16 || depth == 32);
  if (depth != 24 && (depth > 32 || !std::has_single_bit(depth)))
    file.fail(concat("it has ", depth, " bits a pixel"));
  if (coding != plain && !runs && !has_masks)
    file.fail(concat("it uses compression ", coding, ". Save it as PNG"));
  const std::int64_t height = static_cast<std::int32_t>(os2 ? field(20, 2) : field(22));
  // Runs may skip pixels, but a picture that is nearly all skipped holds no map.
  file.set_size(static_cast<std::int32_t>(field(18, os2 ? 2 : 4)), std::abs(height),
                runs ? 1024 : 8.0 / depth);

  Image& image = file.image;
  const std::size_t entry = os2 ? 3 : 4;
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(field(at, 1)); };
  const std::size_t end = depth <= 8 ? std::min(start, file_header + header + (entry << depth)) : 0;
  for (std::size_t at = file_header + header; at + entry <= end; at += entry)
    image.palette.push_back({byte(at + 2), byte(at + 1), byte(at)});
  if (depth <= 8 && image.palette.empty()) file.fail("it has no palette");
  image.bytes.resize(image.row_bytes() * image.height);
  const auto row = [&](std::int64_t y) {
    return &image.bytes[image.row_bytes() * (height < 0 ? y : height - 1 - y)];
  };
  if (runs) return read_bmp_runs(file, depth, row);

  const std::uint64_t bits = std::uint64_t{depth} * image.width;
  const std::uint64_t stride = (bits + 31) / 32 * 4;
  if (stride * (image.height - 1) + (bits + 7) / 8 > file.unread.size()) file.fail();
  // Red, green, blue and alpha.
  std::array<std::uint64_t, 4> masks{0xFF0000, 0xFF00, 0xFF, 0};
  if (depth == 16) masks = {0x7C00, 0x3E0, 0x1F, 0};
  if (has_masks)
    masks = {field(54), field(58), field(62), header >= 56 || coding == masked_with_alpha ? field(66) : 0};
  for (int y = 0; y < image.height; ++y) {
    std::uint8_t* to = row(y);
    for (std::uint64_t bit = 0; bit < bits; bit += depth) {
      const std::uint32_t value = field(start + stride * y + bit / 8, (depth + 7) / 8);
      if (depth <= 8) *to++ = value >> (8 - depth - bit % 8) & ((1U << depth) - 1);
      for (int i = 0; depth > 8 && i < 4; ++i)
        *to++ = masks[i] == 0 ? 255 : ((value & masks[i]) * 255 + masks[i] / 2) / masks[i];
    }
  }
}

}  // namespace gridwalk::detail
