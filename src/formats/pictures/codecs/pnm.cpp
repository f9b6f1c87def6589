// Netpbm's PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6).

#include <algorithm>

#include "core/messages/message.hpp"
#include "formats/pictures/codecs/bytes.hpp"
#include "formats/pictures/codecs/decoders.hpp"

namespace gridwalk::detail {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

/// Drops the white space and comments at the front of `rest`.
void skip_blanks(std::string_view& rest) {
  while (!rest.empty()) {
    if (rest[0] == '#') {
      rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
    } else if (rest[0] == ' ' || (rest[0] >= '\t' && rest[0] <= '\r')) {
      rest.remove_prefix(1);
    } else {
      return;
    }
  }
}

std::string_view without_mark(std::string_view bytes) {
  return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

class PnmReader {
 public:
  explicit PnmReader(const Input& input)
      : input_(input),
        rest_(without_mark(input.bytes).substr(2)),
        magic_(without_mark(input.bytes)[1] - '1') {}

  Image read() {
    const bool bitmap = magic_ % 3 == 0;
    const int channels = magic_ % 3 == 2 ? 3 : 1;
    const std::int64_t width = number();
    const std::int64_t height = number();
    if (!bitmap) most_ = number();
    if (most_ < 1 || most_ > 65535) fail(concat("its largest value is ", most_, ", not from 1 to 65535"));
    Image image = sized_image(input_, kind(), width, height, raw() && bitmap ? 8 : 1.0 / channels + 1e-9);
    if (raw())
      skip_to_raster(bitmap ? (width + 7) / 8 * height : width * height * channels * (most_ > 255 ? 2 : 1));
    if (channels == 1) image.palette = greys(bitmap ? 2 : 256);
    image.bytes.resize(image.row_bytes() * image.height, 255);
    std::uint8_t* to = image.bytes.data();
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x, to += channels == 1 ? 1 : 4) {
        for (int i = 0; i < channels; ++i) to[i] = bitmap ? 1 - bit(x) : level();
      }
      if (raw() && bitmap) rest_.remove_prefix((width + 7) / 8);
    }
    return image;
  }

 private:
  [[nodiscard]] bool raw() const { return magic_ >= 3; }
  [[nodiscard]] const char* kind() const { return magic_ % 3 == 0 ? "PBM" : magic_ % 3 == 1 ? "PGM" : "PPM"; }
  [[noreturn]] void fail(std::string_view cause) const { fail_picture(input_, kind(), cause); }

  std::int64_t number(std::size_t longest = std::string_view::npos) {
    skip_blanks(rest_);
    if (rest_.empty()) fail("it is truncated");
    if (!is_digit(rest_[0])) {
      fail(concat("byte ", input_.bytes.size() - rest_.size() + 1, " is ", quote(rest_.substr(0, 1)),
                  ", not a digit"));
    }
    std::int64_t value = 0;
    for (; longest > 0 && !rest_.empty() && is_digit(rest_[0]); --longest, rest_.remove_prefix(1)) {
      value = std::min(value * 10 + (rest_[0] - '0'), std::int64_t{1} << 40);
    }
    return value;
  }

  /// One blank ends the header, or CR LF where Windows wrote it and the length leaves no doubt.
  void skip_to_raster(std::int64_t length) {
    if (rest_.starts_with('#')) rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
    if (std::ssize(rest_) <= length) fail("it is truncated");
    rest_.remove_prefix(rest_.starts_with("\r\n") && std::ssize(rest_) >= length + 2 ? 2 : 1);
  }

  [[nodiscard]] std::int64_t checked(std::int64_t value) const {
    if (value > most_) fail(concat("it has a value of ", value, ", above its largest, ", most_));
    return value;
  }

  /// 1 is black.
  int bit(int x) {
    if (raw()) return static_cast<unsigned char>(rest_[x / 8]) >> (7 - x % 8) & 1;
    return static_cast<int>(checked(number(1)));
  }

  int level() {
    const std::size_t size = most_ > 255 ? 2 : 1;
    const std::int64_t value = checked(raw() ? number_at(rest_, 0, size, true) : number());
    if (raw()) rest_.remove_prefix(size);
    return static_cast<int>(most_ == 255 ? value : (value * 255 + most_ / 2) / most_);
  }

  const Input& input_;
  std::string_view rest_;
  int magic_;
  std::int64_t most_ = 1;
};

}  // namespace

bool is_pnm(std::string_view bytes) {
  bytes = without_mark(bytes);
  if (bytes.size() < 3 || bytes[0] != 'P' || bytes[1] < '1' || bytes[1] > '6' || is_digit(bytes[2]))
    return false;
  // A text maze may have `P1` for a title, so look for the width and height too.
  bytes.remove_prefix(2);
  for (int i = 0; i < 2; ++i) {
    const std::string_view before = bytes;
    skip_blanks(bytes);
    if (bytes.empty()) return before.find('#') == std::string_view::npos;
    if (!is_digit(bytes[0])) return false;
    while (!bytes.empty() && is_digit(bytes[0])) bytes.remove_prefix(1);
  }
  return true;
}

Image read_pnm(const Input& input) { return PnmReader(input).read(); }

}  // namespace gridwalk::detail
