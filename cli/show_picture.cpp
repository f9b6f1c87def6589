#include "show_picture.hpp"

#include "output.hpp"
#include "player.hpp"
#include "render/draw.hpp"

namespace gridwalk::cli {

void show_picture(const Destination& destination, const detail::Scene& scene) {
  const Format format = destination.format();
  if (destination.play) return play(scene, destination.fps);

  const auto write = format == Format::png   ? detail::write_png
                     : format == Format::svg ? detail::write_svg
                                             : detail::write_gif;
  Output output(destination.path);
  write(scene, output, {.scale = destination.scale, .fps = destination.fps});
  output.finish();
}

}  // namespace gridwalk::cli
