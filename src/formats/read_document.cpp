#include "formats/read_document.hpp"

#include <utility>

#include "core/map_ends.hpp"
#include "core/message.hpp"
#include "formats/exercises/exact_maze.hpp"
#include "formats/exercises/exercise_maze.hpp"
#include "formats/moving_ai/moving_ai_map.hpp"
#include "formats/pictures/image_reader.hpp"
#include "formats/pictures/picture_maze.hpp"
#include "formats/ros/ros_map.hpp"
#include "formats/ros/ros_yaml.hpp"
#include "formats/text_maze/legend.hpp"
#include "formats/text_maze/text_maze.hpp"
#include "formats/text_maze/weights.hpp"

namespace gridwalk::detail {
namespace {

enum class Kind { picture, ros, moving_ai, text };

/// Throws for an option that means nothing to this kind of file.
void check_options(const ReadOptions& options, Kind kind, const std::string& file) {
  const auto refuse = [&](bool given, std::string_view flag, std::string_view use) {
    if (!given) return;
    const char* name = kind == Kind::picture     ? "a picture"
                       : kind == Kind::ros       ? "a ROS map"
                       : kind == Kind::moving_ai ? "a Moving AI map"
                                                 : "a text map";
    throw Error({file}, concat(flag, " is for ", use, ", and this is ", name, ". Leave it out."));
  };
  if (kind == Kind::picture || kind == Kind::ros) {
    refuse(!options.wall.empty(), "--wall", "text maps");
    refuse(!options.start.empty(), "--start", "text maps");
    refuse(!options.exit.empty(), "--exit", "text maps");
    refuse(!options.costs.empty(), "--cost", "text maps");
  }
  refuse(kind != Kind::text && options.weights, "--weights", "tables of numbers");
  refuse(kind != Kind::picture && options.threshold, "--threshold", "pictures");
  refuse(kind != Kind::picture && options.invert, "--invert", "pictures");
  refuse(kind != Kind::ros && options.unknown != Unknown::blocked, "--unknown", "ROS maps");
  text_maze::check_names(options);
}

bool is_scenario(const Text& text) {
  const std::string_view first = trim(text.lines().front());
  return (first == "version 1" || first == "version 1.0") && text.lines().size() > 1 &&
         text.lines()[1].find(".map") != std::string_view::npos;
}

Document read_by_kind(const Input& input, const Request& request) {
  if (is_image(input.bytes)) {
    check_options(request.options, Kind::picture, input.name);
    return read_picture_maze(input, request);
  }
  const Text text(input);
  if (is_scenario(text))
    throw Error(text.place(0), "this is a scenario, not a map. Run it with 'gridwalk scenario'.");
  const Kind kind = is_moving_ai_map(text) ? Kind::moving_ai : is_ros_yaml(text) ? Kind::ros : Kind::text;
  check_options(request.options, kind, input.name);
  if (kind == Kind::moving_ai) return read_moving_ai_map(text, request.options);
  if (kind == Kind::ros) return read_ros_map(text, request.options.unknown);
  if (request.options.weights) return text_maze::read_weights(text, request.options);
  if (auto exercise = read_exercise_maze(text, request)) return std::move(*exercise);
  return text_maze::read_text_maze(text, request);
}

}  // namespace

Document read_document(const Input& input, const Request& request) {
  if (std::optional<Document> exact = read_exact_maze(input, request)) return std::move(*exact);
  Document document = read_by_kind(input, request);
  Map& map = document.map;
  if (request.from) map.start = request.from;
  if (!request.to.empty()) map.exits = request.to;
  if (request.needs_ends) check_ends(map, {input.name});
  return document;
}

}  // namespace gridwalk::detail
