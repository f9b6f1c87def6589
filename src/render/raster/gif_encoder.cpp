#include "render/raster/gif_encoder.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>

#include "gridwalk/error.hpp"

namespace gridwalk::detail {
namespace {

/// From `left` and `top` up to `right` and `bottom`.
struct ChangedBox {
  std::size_t left, top, right, bottom;
};

/// The least box that holds every pixel that differs. A frame cannot be empty, so it has at least one.
ChangedBox changed_box(std::span<const std::uint8_t> before, std::span<const std::uint8_t> after,
                       std::size_t width) {
  const std::size_t height = after.size() / width;
  ChangedBox box{width, height, 0, 0};
  for (std::size_t y = 0; y < height; ++y) {
    const std::uint8_t* old = before.data() + y * width;
    const std::uint8_t* now = after.data() + y * width;
    if (std::equal(now, now + width, old)) continue;
    std::size_t left = 0;
    std::size_t right = width;
    while (left < box.left && now[left] == old[left]) ++left;
    while (right > box.right && now[right - 1] == old[right - 1]) --right;
    box = {left, std::min(box.top, y), right, y + 1};
  }
  return box.bottom == 0 ? ChangedBox{0, 0, 1, 1} : box;
}

}  // namespace

void GifEncoder::Abandon::operator()(GifFileType* gif) const {
  static_cast<CallbackSink*>(gif->UserData)->close();
  EGifCloseFile(gif, nullptr);
}

GifEncoder::GifEncoder(Sink& sink, int width, int height, std::span<const Colour> palette)
    : output_(sink),
      width_(width),
      transparent_(static_cast<std::uint8_t>(palette.size())),
      shown_(width_ * height, transparent_) {
  const auto write = [](GifFileType* gif, const GifByteType* bytes, int size) {
    return static_cast<CallbackSink*>(gif->UserData)->write(bytes, size) ? size : 0;
  };
  gif_.reset(EGifOpen(&output_, write, nullptr));
  if (!gif_) throw std::bad_alloc();

  std::array<GifColorType, 256> colours{};
  std::transform(palette.begin(), palette.end(), colours.begin(),
                 [](Colour colour) { return GifColorType{colour.red, colour.green, colour.blue}; });
  const int bits = GifBitSize(transparent_ + 1);
  const ColorMapObject table{1 << bits, bits, false, colours.data()};
  EGifSetGifVersion(gif_.get(), true);
  check(EGifPutScreenDesc(gif_.get(), width, height, 8, 0, &table));

  constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_.get(), 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
  check(EGifPutExtensionTrailer(gif_.get()));
}

void GifEncoder::add(std::span<const std::uint8_t> indices, double seconds) {
  write_delay(seconds);
  const ChangedBox box = changed_box(shown_, indices, width_);
  const int length = static_cast<int>(box.right - box.left);
  check(EGifPutImageDesc(gif_.get(), static_cast<int>(box.left), static_cast<int>(box.top), length,
                         static_cast<int>(box.bottom - box.top), false, nullptr));
  std::vector<GifPixelType> line(length);
  for (std::size_t y = box.top; y < box.bottom; ++y) {
    const std::uint8_t* now = indices.data() + y * width_ + box.left;
    std::uint8_t* old = shown_.data() + y * width_ + box.left;
    std::transform(now, now + length, old, line.begin(),
                   [same = transparent_](std::uint8_t a, std::uint8_t b) { return a == b ? same : a; });
    std::copy_n(now, length, old);
    check(EGifPutLine(gif_.get(), line.data(), length));
  }
}

void GifEncoder::finish() { check(EGifCloseFile(gif_.release(), nullptr)); }

void GifEncoder::write_delay(double seconds) {
  // Delays are whole hundredths. Carrying the remainder keeps the rate true.
  owed_ += 100 * seconds;
  const int delay = static_cast<int>(std::clamp(std::round(owed_), 100 / fastest, 65'535.0));
  owed_ -= delay;
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, transparent_};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
}

void GifEncoder::check(int result) const {
  output_.rethrow();
  if (result != GIF_OK) throw Error("the GIF could not be encoded, probably for want of memory.");
}

}  // namespace gridwalk::detail
