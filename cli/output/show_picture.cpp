#include "output/show_picture.hpp"

#include "gridwalk/error.hpp"
#include "output/console.hpp"
#include "output/output.hpp"
#include "render/draw.hpp"
#include "terminal/player.hpp"

namespace gridwalk::cli {

void show_picture(const Destination& destination, const detail::Scene& scene) {
  const Format format = destination.format();
  if (destination.play) return play(scene, destination.fps);

  const auto write = format == Format::png   ? detail::write_png
                     : format == Format::svg ? detail::write_svg
                                             : detail::write_gif;
  Output output(destination.path);
  if (format != Format::svg && output.is_terminal()) {
    throw Error({destination.path}, "a picture cannot go to a terminal. Give -o the name of a file.");
  }
  Progress progress("drawing");
  write(scene, output,
        {.scale = destination.scale, .fps = destination.fps, .progress = [&progress](double fraction) {
           progress.update(fraction);
         }});
  output.finish();
}

}  // namespace gridwalk::cli
