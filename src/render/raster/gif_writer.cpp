#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include "core/message.hpp"
#include "render/draw.hpp"
#include "render/raster/callback_sink.hpp"
#include "render/raster/quantiser.hpp"
#include "render/raster/raster.hpp"

namespace gridwalk::detail {
namespace {

/// Browsers show a frame of under 2 hundredths of a second for 10, so a GIF can go no faster than this.
constexpr double fastest = 50;

class Encoder {
 public:
  Encoder(Sink& sink, const Layout& layout, std::span<const Colour> palette) : output_(sink) {
    for (const Colour colour : palette)
      channels_.insert(channels_.end(), {colour.red, colour.green, colour.blue});
    CGIF_Config config{};
    config.pGlobalPalette = channels_.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.numLoops = CGIF_INFINITE_LOOP;
    config.width = static_cast<std::uint16_t>(layout.width);
    config.height = static_cast<std::uint16_t>(layout.height);
    config.pContext = &output_;
    // cgif is never told of a failed write: it does not free its frames safely after one.
    config.pWriteFn = [](void* output, const std::uint8_t* bytes, std::size_t size) {
      static_cast<CallbackSink*>(output)->write(bytes, size);
      return 0;
    };
    gif_ = cgif_newgif(&config);
    if (gif_ == nullptr) throw std::bad_alloc();
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;

  ~Encoder() {
    output_.close();
    if (gif_ != nullptr) cgif_close(gif_);
  }

  /// Stores only what differs from the frame before.
  void add(std::vector<std::uint8_t>& indices, double seconds) {
    CGIF_FrameConfig frame{};
    frame.pImageData = indices.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW | CGIF_FRAME_GEN_USE_TRANSPARENCY;
    // Delays are whole hundredths. Carrying the remainder keeps the rate true.
    owed_ += 100 * seconds;
    frame.delay = static_cast<std::uint16_t>(std::clamp(std::round(owed_), 100 / fastest, 65'535.0));
    owed_ -= frame.delay;
    check(cgif_addframe(gif_, &frame));
  }

  void finish() { check(cgif_close(std::exchange(gif_, nullptr))); }

 private:
  void check(int result) const {
    output_.rethrow();
    if (result != CGIF_OK) throw Error("the GIF could not be encoded, probably for want of memory.");
  }

  CallbackSink output_;
  std::vector<std::uint8_t> channels_;
  CGIF* gif_ = nullptr;
  double owed_ = 0;
};

/// Fewer frames for a larger picture, which bounds the time and the file.
int most_frames(const Drawing& drawing) {
  const Scene& scene = drawing.scene;
  // Asking the scene about a cell takes about as long as two pixels do.
  const int questions = (scene.value ? 1 : 0) + (scene.cloud ? 1 : 0) + (scene.explored ? 1 : 0);
  const std::int64_t cells = std::int64_t{scene.grid->width()} * scene.grid->height();
  const std::int64_t work = drawing.layout.pixels() + cells * questions * 2;
  return static_cast<int>(std::clamp<std::int64_t>(150'000'000 / work, 10, 240));
}

Quantiser quantiser_for(const Drawing& drawing, const Timeline& timeline) {
  Quantiser quantiser;
  std::vector<Colour> exact;
  for (const int frame : {timeline.frames() / 2, timeline.frames() - 1}) {
    const Moment moment = timeline.at(frame);
    const Shapes shapes = drawing.shapes(moment);
    paint(drawing, moment, shapes, [&quantiser](std::span<const Colour> row) { quantiser.sample(row); });
    exact = own_colours(drawing, shapes);
  }
  quantiser.choose(std::move(exact));
  return quantiser;
}

}  // namespace

void write_gif(const Scene& scene, Sink& sink, const Style& style) {
  if (style.fps && !(*style.fps > 0 && *style.fps <= fastest)) {
    throw Error(
        concat("a GIF cannot show ", *style.fps, " frames a second. Use --fps ", fastest, " or less."));
  }
  const Drawing drawing(scene, Medium::gif, style.scale);
  const Timeline timeline(scene, drawing.extent, most_frames(drawing));
  const double seconds = 1 / style.fps.value_or(timeline.suitable_fps());
  Quantiser quantiser = quantiser_for(drawing, timeline);

  Encoder gif(sink, drawing.layout, quantiser.palette());
  std::vector<std::uint8_t> indices(drawing.layout.pixels());
  for (int frame = 0; frame < timeline.frames(); ++frame) {
    const Moment moment = timeline.at(frame);
    std::uint8_t* next = indices.data();
    paint(drawing, moment, drawing.shapes(moment), [&](std::span<const Colour> row) {
      quantiser.map(row, next);
      next += row.size();
    });
    // The result stays up for a while before the loop begins again.
    gif.add(indices, frame + 1 == timeline.frames() ? std::max(seconds, 2.0) : seconds);
    if (style.progress) style.progress((frame + 1.0) / timeline.frames());
  }
  gif.finish();
}

}  // namespace gridwalk::detail
