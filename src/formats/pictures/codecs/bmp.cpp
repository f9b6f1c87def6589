// Windows and OS/2 bitmaps: palettes of 1 to 8 bits, plain or run-length coded, and 16 to 32 bits with masks.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "core/messages/message.hpp"
#include "formats/pictures/codecs/bytes.hpp"
#include "formats/pictures/codecs/decoders.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::size_t file_header = 14;
constexpr std::uint32_t os2_header = 12;
enum Coding : std::uint32_t { plain = 0, runs_of_8 = 1, runs_of_4 = 2, masked = 3, masked_with_alpha = 6 };

class BmpReader {
 public:
  explicit BmpReader(const Input& input)
      : input_(input),
        header_(field(file_header, 4)),
        depth_(field(header_ == os2_header ? 24 : 28, 2)),
        coding_(header_ >= 20 ? field(30, 4) : plain),
        start_(field(10, 4)) {}

  Image read() {
    if (file_header + header_ > input_.bytes.size() || start_ > input_.bytes.size()) fail("it is truncated");
    const bool runs = (coding_ == runs_of_8 && depth_ == 8) || (coding_ == runs_of_4 && depth_ == 4);
    const bool masks = (coding_ == masked || coding_ == masked_with_alpha) && (depth_ == 16 || depth_ == 32);
    if (depth_ != 24 && (depth_ > 32 || !std::has_single_bit(depth_)))
      fail(concat("it has ", depth_, " bits a pixel"));
    if (coding_ != plain && !runs && !masks)
      fail(concat("it uses compression ", coding_, ". Save it as PNG"));

    const std::int64_t width =
        header_ == os2_header ? field(18, 2) : std::int64_t{static_cast<std::int32_t>(field(18, 4))};
    const std::int64_t height =
        header_ == os2_header ? field(20, 2) : std::int64_t{static_cast<std::int32_t>(field(22, 4))};
    top_down_ = height < 0;
    // Runs may skip pixels, but a picture that is nearly all skipped holds no map.
    image_ = sized_image(input_, "BMP", width, std::abs(height), runs ? 1024 : 8.0 / depth_);
    if (depth_ <= 8) read_palette();
    image_.bytes.resize(image_.row_bytes() * image_.height);
    runs ? read_runs() : read_rows();
    return std::move(image_);
  }

 private:
  [[nodiscard]] std::uint32_t field(std::size_t at, std::size_t size) const {
    return number_at(input_.bytes, at, size);
  }
  [[noreturn]] void fail(std::string_view cause) const { fail_picture(input_, "BMP", cause); }

  std::uint8_t* row(std::int64_t stored) {
    return image_.bytes.data() + image_.row_bytes() * (top_down_ ? stored : image_.height - 1 - stored);
  }

  void read_palette() {
    const std::size_t entry = header_ == os2_header ? 3 : 4;
    image_.palette.resize(std::size_t{1} << depth_);
    std::size_t at = file_header + header_;
    if (at + entry > start_) fail("it has no palette");
    for (Colour& colour : image_.palette) {
      const std::uint32_t value = at + entry <= start_ ? field(at, 3) : 0;
      colour = {static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                static_cast<std::uint8_t>(value)};
      at += entry;
    }
  }

  /// Red, green, blue and alpha.
  [[nodiscard]] std::array<std::uint32_t, 4> masks() const {
    if (coding_ == plain && depth_ == 16) return {0x7C00, 0x3E0, 0x1F, 0};
    if (coding_ == plain) return {0xFF0000, 0xFF00, 0xFF, 0};
    return {field(54, 4), field(58, 4), field(62, 4),
            header_ >= 56 || coding_ == masked_with_alpha ? field(66, 4) : 0};
  }

  void read_rows() {
    const std::size_t used = (std::size_t{depth_} * image_.width + 7) / 8;
    const std::size_t stride = (used + 3) / 4 * 4;
    if (start_ + stride * (image_.height - 1) + used > input_.bytes.size()) fail("it is truncated");
    const std::array<std::uint32_t, 4> channels = masks();
    for (int y = 0; y < image_.height; ++y) {
      std::uint8_t* to = row(y);
      for (std::size_t bit = 0; bit < std::size_t{depth_} * image_.width; bit += depth_) {
        const std::uint32_t value = field(start_ + stride * y + bit / 8, (depth_ + 7) / 8);
        if (depth_ <= 8) {
          *to++ = value >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1);
          continue;
        }
        for (const std::uint64_t mask : channels)
          *to++ = mask == 0 ? 255 : ((value & mask) * 255 + mask / 2) / mask;
      }
    }
  }

  /// Pairs of a count and a value. A count of 0 is an escape: end the row, end the picture, skip, or copy.
  void read_runs() {
    std::size_t at = start_;
    const auto next = [&] {
      if (at >= input_.bytes.size()) fail("it is truncated");
      return field(at++, 1);
    };
    std::int64_t x = 0;
    std::int64_t y = 0;
    const auto put = [&](std::uint32_t byte, std::uint32_t index) {
      if (x < image_.width) row(y)[x] = depth_ == 8 ? byte : index % 2 == 0 ? byte >> 4 : byte & 15;
      ++x;
    };
    while (y < image_.height) {
      const std::uint32_t count = next();
      const std::uint32_t value = next();
      for (std::uint32_t i = 0; i < count; ++i) put(value, i);
      if (count > 0) continue;
      if (value == 1) return;
      if (value == 0) {
        x = 0, ++y;
      } else if (value == 2) {
        x += next(), y += next();
      } else {
        std::uint32_t byte = 0;
        for (std::uint32_t i = 0; i < value; ++i) put(byte = depth_ == 8 || i % 2 == 0 ? next() : byte, i);
        at += (at - start_) % 2;
      }
    }
  }

  const Input& input_;
  std::uint32_t header_;
  std::uint32_t depth_;
  std::uint32_t coding_;
  std::size_t start_;
  bool top_down_ = false;
  Image image_;
};

}  // namespace

bool is_bmp(std::string_view bytes) {
  constexpr std::array<std::uint32_t, 8> headers{os2_header, 16, 40, 52, 56, 64, 108, 124};
  return bytes.starts_with("BM") &&
         std::find(headers.begin(), headers.end(), number_at(bytes, file_header, 4)) != headers.end();
}

Image read_bmp(const Input& input) { return BmpReader(input).read(); }

}  // namespace gridwalk::detail
