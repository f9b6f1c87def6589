#include "output/show.hpp"

#include "commands/command.hpp"
#include "output/console.hpp"
#include "output/output.hpp"
#include "terminal/player.hpp"

namespace gridwalk::cli {
namespace {

void write_answer(const Destination& destination, const jobs::Answer& answer) {
  const Format format = destination.format();
  Output output(destination.path);
  if (jobs::is_picture(format) && format != Format::svg && output.is_terminal()) {
    throw Error({destination.path}, "a picture cannot go to a terminal. Give -o the name of a file.");
  }
  jobs::Style style{.scale = destination.scale, .fps = destination.fps};
  if (jobs::is_picture(format)) style.progress = Console().begin("drawing");
  jobs::write(answer, format, output, style);
  output.finish();
}

}  // namespace

int show(const Destination& destination, const jobs::Answer& answer) {
  check_inputs_unchanged();
  if (destination.play && answer.found()) {
    play(*answer.moving_scene(), destination.fps);
  } else if (answer.found() || (!destination.play && jobs::has_form(answer, destination.format()))) {
    write_answer(destination, answer);
  }
  if (answer.found()) return answered;
  Console().note(answer.why_not);
  return no_answer;
}

}  // namespace gridwalk::cli
