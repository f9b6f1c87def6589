// Exif data is a small TIFF file within the picture's, in which one tag says which way up it is.

#include <algorithm>
#include <utility>

#include "formats/pictures/codecs/picture_file.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view exif_header{"Exif\0\0", 6};
constexpr std::uint32_t orientation_tag = 274;

/// The file from its Exif data on, or nothing. A JPEG segment has a marker, length and data. A PNG chunk has
/// its length, name, data and checksum. A WebP chunk has its name, length and data, padded to an even length.
std::string_view exif_of(std::string_view file, std::string_view kind) {
  if (kind == "JPEG") {
    const std::size_t at = file.find(exif_header, 4);
    return at != file.npos && file.substr(at - 4, 2) == "\xFF\xE1" ? file.substr(at) : "";
  }
  const bool png = kind == "PNG";
  for (std::uint64_t at = png ? 8 : 12; (png || kind == "WebP") && at + 8 <= file.size();) {
    const std::uint64_t length = number_at(file, png ? at : at + 4, 4, png);
    if (file.substr(png ? at + 4 : at, 4) == (png ? "eXIf" : "EXIF")) return file.substr(at + 8);
    at += 8 + length + (png ? 4 : length % 2);
  }
  return {};
}

/// From 1 (upright) to 8.
std::uint64_t orientation_in(std::string_view tiff) {
  if (tiff.starts_with(exif_header)) tiff.remove_prefix(exif_header.size());
  const auto field = [&](std::size_t at, int size) {
    return number_at(tiff, at, size, tiff.starts_with("MM"));
  };
  const std::size_t directory = field(4, 4);
  for (std::size_t i = 0; i < field(directory, 2); ++i) {
    if (field(directory + 2 + 12 * i, 2) == orientation_tag) return field(directory + 10 + 12 * i, 2);
  }
  return 1;
}

}  // namespace

void turn_upright(PictureFile& file) {
  const std::uint64_t orientation = orientation_in(exif_of(file.input.bytes, file.kind));
  if (orientation < 2 || orientation > 8) return;
  const Image stored = file.image;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  if (orientation >= 5) std::swap(file.image.width, file.image.height);
  const std::size_t pixel = stored.palette.empty() ? 4 : 1;
  std::uint8_t* to = file.image.bytes.data();
  for (int y = 0; y < file.image.height; ++y) {
    for (int x = 0; x < file.image.width; ++x) {
      const auto [column, row] = orientation >= 5 ? std::pair(y, x) : std::pair(x, y);
      const std::uint8_t* from = stored.row(from_bottom ? stored.height - 1 - row : row);
      to = std::copy_n(from + pixel * (from_right ? stored.width - 1 - column : column), pixel, to);
    }
  }
}

}  // namespace gridwalk::detail
