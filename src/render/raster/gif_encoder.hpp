#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/image.hpp"
#include "render/raster/callback_sink.hpp"

struct GifFileType;

namespace gridwalk::detail {

/// Writes a looping GIF with giflib, a frame at a time. Each frame stores only what differs from the one
/// before.
class GifEncoder {
 public:
  /// Browsers show a frame of under 2 hundredths of a second for 10, so a GIF can go no faster than this.
  static constexpr double fastest = 50;

  /// `palette` has at most 255 colours.
  GifEncoder(Sink& sink, int width, int height, std::span<const Colour> palette);
  GifEncoder(const GifEncoder&) = delete;
  GifEncoder& operator=(const GifEncoder&) = delete;

  /// `indices` has one into the palette for each pixel, row by row.
  void add(std::span<const std::uint8_t> indices, double seconds);
  void finish();

 private:
  /// Frees an unfinished file without writing its end.
  struct Abandon {
    void operator()(GifFileType* gif) const;
  };

  void write_delay(double seconds);
  void check(int result) const;

  CallbackSink output_;
  std::size_t width_;
  /// The index that leaves a pixel as it was.
  std::uint8_t transparent_;
  std::vector<std::uint8_t> shown_;
  double owed_ = 0;
  std::unique_ptr<GifFileType, Abandon> gif_;
};

}  // namespace gridwalk::detail
