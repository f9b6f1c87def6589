#include "output/show.hpp"

#include "commands/command.hpp"
#include "formats/results/result_writer.hpp"
#include "output/console.hpp"
#include "output/output.hpp"
#include "output/show_picture.hpp"
#include "terminal/player.hpp"

namespace gridwalk::cli {
namespace {

void write_route(const Route& route, Format format, detail::Sink& sink) {
  if (format == Format::json) return detail::write_route_json(route, sink);
  if (format == Format::csv) return detail::write_route_csv(route, sink);
  detail::write_route_summary(route, sink);
}

void write_values(const detail::Scene& scene, Format format, detail::Sink& sink) {
  const int pitch = scene.thin_walls ? 2 : 1;
  const detail::Values values{scene.grid->width() / pitch, scene.grid->height() / pitch, scene.value};
  if (format == Format::json) return detail::write_values_json(values, sink);
  if (format == Format::csv) return detail::write_values_csv(values, sink);
  detail::write_values_text(values, sink);
}

void write_answer(const Destination& destination, const jobs::Answer& answer) {
  const Format format = destination.format();
  Output output(destination.path);
  if (jobs::is_picture(format) && format != Format::svg && output.is_terminal()) {
    throw Error({destination.path}, "a picture cannot go to a terminal. Give -o the name of a file.");
  }
  jobs::write(answer, format, output,
              {.scale = destination.scale, .fps = destination.fps, .progress = Console().begin("drawing")});
  output.finish();
}

}  // namespace

int show(const Destination& destination, const jobs::Answer& answer) {
  if (destination.play && answer.found()) {
    play(*answer.scene(), destination.fps);
  } else if (answer.found() || jobs::has_form(answer, destination.format())) {
    write_answer(destination, answer);
  }
  if (answer.found()) return answered;
  Console().note(answer.why_not);
  return no_answer;
}

int show(const Destination& destination, const detail::Scene& scene, const Writers& writers) {
  const Format format = destination.format();
  if (destination.is_visual()) {
    show_picture(destination, scene);
    return answered;
  }
  Output output(destination.path);
  const Writer& own = format == Format::json  ? writers.json
                      : format == Format::csv ? writers.csv
                                              : writers.text;
  if (own) {
    own(output);
  } else if (scene.route != nullptr) {
    write_route(*scene.route, format, output);
  } else {
    write_values(scene, format, output);
  }
  output.finish();
  return answered;
}

int show_no_answer(const Destination& destination, std::string_view reason) {
  if (destination.format() == Format::json) {
    Output output(destination.path);
    output.write("{\"found\": false}\n");
    output.finish();
  }
  tell(reason);
  return no_answer;
}

}  // namespace gridwalk::cli
