// JPEG, through TurboJPEG, turned upright as its Exif orientation says.

#include <turbojpeg.h>

#include <algorithm>
#include <memory>
#include <new>

#include "formats/pictures/bytes.hpp"
#include "formats/pictures/decoders.hpp"

namespace gridwalk::detail {
namespace {

/// A block of 64 pixels takes at least a bit. Colour planes may be coarser, but never every plane.
constexpr double best_packing = 64 * 8;

/// From 1 (upright) to 8, as in tag 274 of TIFF's first directory.
int orientation_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  for (std::size_t at = 2;
       number_at(bytes, at, 1, true) == 0xFF && number_at(bytes, at, 2, true) != 0xFFDA;) {
    const std::size_t length = number_at(bytes, at + 2, 2, true);
    if (length < 2) break;
    const std::string_view segment = bytes.substr(at + 4, length - 2);
    at += 2 + length;
    if (!segment.starts_with("Exif\0\0"sv)) continue;
    const std::string_view tiff = segment.substr(6);
    const bool big_endian = tiff.starts_with("MM");
    const std::size_t directory = number_at(tiff, 4, 4, big_endian);
    for (std::size_t i = 0; i < number_at(tiff, directory, 2, big_endian); ++i) {
      const std::size_t entry = directory + 2 + 12 * i;
      if (number_at(tiff, entry, 2, big_endian) == 274)
        return static_cast<int>(number_at(tiff, entry + 8, 2, big_endian));
    }
  }
  return 1;
}

Image upright(Image image, int orientation) {
  if (orientation < 2 || orientation > 8) return image;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image turned{
      transposed ? image.height : image.width, transposed ? image.width : image.height, image.palette, {}};
  turned.bytes.reserve(image.bytes.size());
  const std::size_t pixel = image.palette.empty() ? 4 : 1;
  for (int y = 0; y < turned.height; ++y) {
    for (int x = 0; x < turned.width; ++x) {
      const int column = transposed ? y : x;
      const int row = transposed ? x : y;
      const std::uint8_t* from = image.row(from_bottom ? image.height - 1 - row : row) +
                                 pixel * (from_right ? image.width - 1 - column : column);
      turned.bytes.insert(turned.bytes.end(), from, from + pixel);
    }
  }
  return turned;
}

/// Adobe's files hold each ink inverted, so multiplying by the fourth gives red, green and blue.
void inks_to_light(Image& image) {
  for (std::size_t at = 0; at < image.bytes.size(); at += 4) {
    std::uint8_t* pixel = &image.bytes[at];
    for (int i = 0; i < 3; ++i) pixel[i] = static_cast<std::uint8_t>(pixel[i] * pixel[3] / 255);
    pixel[3] = 255;
  }
}

}  // namespace

bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }

Image read_jpeg(const Input& input) {
  const std::unique_ptr<void, decltype(&tjDestroy)> decoder{tjInitDecompress(), &tjDestroy};
  if (!decoder) throw std::bad_alloc();
  const auto check = [&](int status) {
    if (status == 0) return;
    const std::string_view cause = tjGetErrorStr2(decoder.get());
    fail_picture(input, "JPEG", cause.starts_with("Premature end") ? "it is truncated" : cause);
  };
  const auto* bytes = reinterpret_cast<const unsigned char*>(input.bytes.data());
  int width = 0;
  int height = 0;
  int sampling = 0;
  int space = 0;
  check(tjDecompressHeader3(decoder.get(), bytes, input.bytes.size(), &width, &height, &sampling, &space));
  Image image = sized_image(input, "JPEG", width, height, best_packing);
  const bool inks = space == TJCS_CMYK || space == TJCS_YCCK;
  if (space == TJCS_GRAY) image.palette = greys(256);
  image.bytes.resize(image.row_bytes() * image.height);
  const int format = space == TJCS_GRAY ? TJPF_GRAY : inks ? TJPF_CMYK : TJPF_RGBA;
  check(tjDecompress2(decoder.get(), bytes, input.bytes.size(), image.bytes.data(), width, 0, height, format,
                      TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS | TJFLAG_ACCURATEDCT));
  if (inks) inks_to_light(image);
  return upright(std::move(image), orientation_of(input.bytes));
}

}  // namespace gridwalk::detail
