// The first frame of a GIF, through giflib.

#ifndef GRIDWALK_WITHOUT_GIF

#include <gif_lib.h>

#include <algorithm>
#include <cstring>

#include "formats/pictures/codecs/decoders.hpp"

namespace gridwalk::detail {
namespace {

/// A code of 12 bits stands for at most 4,096 pixels.
constexpr double best_gif_packing = 4096 / 1.5;

class GifReader {
 public:
  explicit GifReader(const Input& input) : input_(input), unread_(input.bytes) {
    int code = 0;
    gif_ = DGifOpen(this, on_read, &code);
    if (gif_ == nullptr) fail(code);
  }
  GifReader(const GifReader&) = delete;
  GifReader& operator=(const GifReader&) = delete;
  ~GifReader() { DGifCloseFile(gif_, nullptr); }

  Image read() {
    const int transparent = skip_to_frame();
    const GifImageDesc& frame = gif_->Image;
    const ColorMapObject* colours = frame.ColorMap != nullptr ? frame.ColorMap : gif_->SColorMap;
    if (colours == nullptr) fail(D_GIF_ERR_NO_COLOR_MAP);
    if (frame.Width < 1 || frame.Height < 1) fail_picture(input_, "GIF", "its first frame is empty");
    // As in a browser, the screen grows to hold a frame that overhangs it.
    Image image = sized_image(input_, "GIF", std::max(gif_->SWidth, frame.Left + frame.Width),
                              std::max(gif_->SHeight, frame.Top + frame.Height), best_gif_packing);
    const auto backdrop = static_cast<std::uint8_t>(transparent >= 0 ? transparent : gif_->SBackGroundColor);
    image.bytes.assign(static_cast<std::size_t>(image.width) * image.height, backdrop);
    const auto read_rows = [&](int first, int step) {
      for (int y = first; y < frame.Height; y += step) {
        const std::size_t at = static_cast<std::size_t>(frame.Top + y) * image.width + frame.Left;
        check(DGifGetLine(gif_, &image.bytes[at], frame.Width));
      }
    };
    if (frame.Interlace) {
      read_rows(0, 8), read_rows(4, 8), read_rows(2, 4), read_rows(1, 2);
    } else {
      read_rows(0, 1);
    }
    // An index past the palette shows as black.
    image.palette.resize(std::size_t{1} + *std::max_element(image.bytes.begin(), image.bytes.end()));
    for (int i = 0; i < std::ssize(image.palette); ++i) {
      const GifColorType colour = i < colours->ColorCount ? colours->Colors[i] : GifColorType{};
      image.palette[i] = {colour.Red, colour.Green, colour.Blue};
      if (i == transparent) image.palette[i].alpha = 0;
    }
    return image;
  }

 private:
  static int on_read(GifFileType* gif, GifByteType* to, int size) {
    auto& reader = *static_cast<GifReader*>(gif->UserData);
    if (size > std::ssize(reader.unread_)) {
      reader.truncated_ = true;
      return 0;
    }
    std::memcpy(to, reader.unread_.data(), size);
    reader.unread_.remove_prefix(size);
    return size;
  }

  /// Reads up to the first frame's pixels, and gives its transparent index or -1.
  int skip_to_frame() {
    GraphicsControlBlock control{};
    control.TransparentColor = NO_TRANSPARENT_COLOR;
    for (GifRecordType record{};;) {
      check(DGifGetRecordType(gif_, &record));
      if (record == IMAGE_DESC_RECORD_TYPE) break;
      if (record != EXTENSION_RECORD_TYPE) fail_picture(input_, "GIF", "it has no frame");
      int code = 0;
      GifByteType* block = nullptr;
      check(DGifGetExtension(gif_, &code, &block));
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
        DGifExtensionToGCB(block[0], block + 1, &control);
      while (block != nullptr) check(DGifGetExtensionNext(gif_, &block));
    }
    check(DGifGetImageDesc(gif_));
    return control.TransparentColor;
  }

  void check(int status) const {
    if (status == GIF_ERROR) fail(gif_->Error);
  }

  [[noreturn]] void fail(int code) const {
    if (truncated_) fail_picture(input_, "GIF", "it is truncated");
    const char* cause = GifErrorString(code);
    fail_picture(input_, "GIF", cause != nullptr ? cause : "it is damaged");
  }

  const Input& input_;
  std::string_view unread_;
  bool truncated_ = false;
  GifFileType* gif_ = nullptr;
};

}  // namespace

Image read_gif(const Input& input) { return GifReader(input).read(); }

}  // namespace gridwalk::detail

#endif
