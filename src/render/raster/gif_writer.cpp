#include <algorithm>
#include <cmath>
#include <utility>

#include "core/messages/message.hpp"
#include "render/draw.hpp"
#include "render/raster/gif_encoder.hpp"
#include "render/raster/quantiser.hpp"
#include "render/raster/raster.hpp"

namespace gridwalk::detail {
namespace {

/// Fewer frames for a larger picture, which bounds the time and the file.
int frames_allowed(const Drawing& drawing) {
  const Scene& scene = drawing.scene;
  // Asking the scene about a cell takes about as long as two pixels do.
  const int questions =
      (scene.value ? 1 : 0) + (scene.cloud ? 1 : 0) + (scene.explored || scene.replay ? 1 : 0);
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
  if (style.fps && !(*style.fps > 0 && *style.fps <= GifEncoder::fastest)) {
    throw Error(concat("a GIF cannot show ", *style.fps, " frames a second. Use ",
                       Hint::number("fps", GifEncoder::fastest), " or less."));
  }
  const Drawing drawing(scene, Medium::gif, style.scale);
  const Timeline timeline(scene, drawing.extent, frames_allowed(drawing));
  const double seconds = 1 / style.fps.value_or(timeline.suitable_fps());
  Quantiser quantiser = quantiser_for(drawing, timeline);

  GifEncoder gif(sink, drawing.layout.width, drawing.layout.height, quantiser.palette());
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
