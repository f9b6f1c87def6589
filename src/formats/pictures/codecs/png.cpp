// PNG, through libpng's classic interface, which leaves gamma alone.

#ifndef GRIDWALK_WITHOUT_PNG

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <new>

#include "formats/pictures/codecs/decoders.hpp"

namespace gridwalk::detail {
namespace {

/// Deflate packs at most 258 bytes into two bits.
constexpr double best_deflate = 1032;

class PngReader {
 public:
  explicit PngReader(const Input& input)
      : input_(input),
        unread_(input.bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                    [](png_structp, png_const_charp) {})),
        info_(png_create_info_struct(png_)) {}
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  Image read() {
    if (info_ == nullptr) throw std::bad_alloc();
    guarded([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_read_info(png_, info_);
    });
    depth_ = png_get_bit_depth(png_, info_);
    Image image =
        sized_image(input_, "PNG", png_get_image_width(png_, info_), png_get_image_height(png_, info_),
                    8 * best_deflate / (depth_ * png_get_channels(png_, info_)));
    image.palette = palette();
    read_pixels(image);
    // An index past the palette shows as black, as in a browser.
    if (!image.palette.empty() && image.palette.size() < std::size_t{1} << std::min(depth_, 8)) {
      std::uint8_t most = 0;
      for (const std::uint8_t index : image.bytes) most = std::max(most, index);
      image.palette.resize(std::max<std::size_t>(image.palette.size(), most + 1));
    }
    return image;
  }

 private:
  [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
    auto& fault = static_cast<PngReader*>(png_get_error_ptr(png))->fault_;
    std::strncpy(fault.data(), message, fault.size() - 1);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep to, std::size_t size) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
    if (size > unread.size()) png_error(png, "it is truncated");
    std::memcpy(to, unread.data(), size);
    unread.remove_prefix(size);
  }

  /// libpng reports a fault by a long jump, so `calls` may own nothing that needs destroying.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(png_jmpbuf(png_)) != 0) fail_picture(input_, "PNG", fault_.data());
    calls();
  }

  /// Empty for a picture that needs full colour.
  [[nodiscard]] std::vector<Colour> palette() const {
    png_bytep alphas = nullptr;
    int transparent = 0;
    png_color_16p key = nullptr;
    png_get_tRNS(png_, info_, &alphas, &transparent, &key);
    const int type = png_get_color_type(png_, info_);
    std::vector<Colour> colours;
    if (type == PNG_COLOR_TYPE_GRAY && (depth_ <= 8 || transparent == 0)) {
      colours = greys(1 << std::min(depth_, 8));
      if (transparent > 0 && key->gray < colours.size()) colours[key->gray].alpha = 0;
    } else if (type == PNG_COLOR_TYPE_PALETTE) {
      png_colorp entries = nullptr;
      int count = 0;
      png_get_PLTE(png_, info_, &entries, &count);
      if (count == 0) fail_picture(input_, "PNG", "its palette is empty");
      for (int i = 0; i < count; ++i) {
        colours.push_back(
            {entries[i].red, entries[i].green, entries[i].blue, i < transparent ? alphas[i] : png_byte{255}});
      }
    }
    return colours;
  }

  void read_pixels(Image& image) {
    const bool interlaced = png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE;
    const bool packed = depth_ == 1 && !interlaced;
    int passes = 1;
    guarded([&] {
      png_set_scale_16(png_);
      if (!packed) png_set_packing(png_);
      if (image.palette.empty()) {
        png_set_expand(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 255, PNG_FILLER_AFTER);
      }
      passes = png_set_interlace_handling(png_);
      png_read_update_info(png_, info_);
    });
    // Memory is touched only as rows arrive, so a file that breaks off early costs little.
    const std::size_t stride = image.row_bytes();
    image.bytes.reserve(stride * image.height + 8);
    std::vector<std::uint8_t> bits(packed ? (stride + 7) / 8 : 0);
    for (int pass = 0; pass < passes; ++pass) {
      for (int y = 0; y < image.height; ++y) {
        if (pass == 0) image.bytes.resize(stride * (y + 1) + 8);
        std::uint8_t* row = image.bytes.data() + stride * y;
        guarded([&] { png_read_row(png_, packed ? bits.data() : row, nullptr); });
        unpack(bits, row);
      }
    }
    image.bytes.resize(stride * image.height);
    guarded([&] { png_read_end(png_, nullptr); });
  }

  /// Spreads bits into bytes, eight at a time. libpng does it one by one, at several times the cost of
  /// inflating them.
  static void unpack(const std::vector<std::uint8_t>& bits, std::uint8_t* row) {
    static constexpr auto spread = [] {
      std::array<std::array<std::uint8_t, 8>, 256> table{};
      for (int byte = 0; byte < 256; ++byte) {
        for (int bit = 0; bit < 8; ++bit) table[byte][bit] = byte >> (7 - bit) & 1;
      }
      return table;
    }();
    for (const std::uint8_t byte : bits) {
      std::memcpy(row, spread[byte].data(), 8);
      row += 8;
    }
  }

  const Input& input_;
  std::string_view unread_;
  std::array<char, 128> fault_{};
  png_structp png_;
  png_infop info_;
  int depth_ = 8;
};

}  // namespace

Image read_png(const Input& input) { return PngReader(input).read(); }

}  // namespace gridwalk::detail

#endif
