#include "flags/map_flags.hpp"

#include <limits>
#include <utility>

#include "core/message.hpp"
#include "formats/read_document.hpp"
#include "output/console.hpp"
#include "render/scene/map_scene.hpp"
#include "search/centre.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;
using detail::quote;

std::string character(const std::string& word) {
  if (word.empty()) throw Error("expected a character. Put a space in quotes: ' '.");
  return word;
}

/// The character may itself be `=`, so the last one divides.
void add_cost(const std::string& word, std::map<std::string, double>& costs) {
  const std::size_t equals = word.rfind('=');
  if (equals == std::string::npos || equals == 0)
    throw Error(concat("expected CHAR=N, such as '~=5', not ", quote(word), '.'));
  const double cost = parse_number(word.substr(equals + 1), 0, std::numeric_limits<double>::max());
  const auto [entry, added] = costs.emplace(word.substr(0, equals), cost);
  if (!added && entry->second != cost) throw Error(concat(quote(entry->first), " has two costs. Keep one."));
}

}  // namespace

void MapFlags::declare(Flags& flags) {
  flags
      .add("--wall", "CHAR", "A character, or a token of a matrix, that is a wall.",
           [this](const std::string& word) { options_.wall.push_back(character(word)); })
      .repeatable();
  flags.add("--start", "CHAR", "The character that marks the start.",
            [this](const std::string& word) { options_.start = character(word); });
  flags.add("--exit", "CHAR", "The character that marks the exits.",
            [this](const std::string& word) { options_.exit = character(word); });
  flags.add("--threshold", "GREY", "In a picture, the grey level (0 to 255) from which a pixel is light.",
            [this](const std::string& word) {
              options_.threshold = static_cast<int>(parse_integer(word, 0, 255));
            });
  flags.toggle("--invert", "In a picture, dark is floor and light is wall.", options_.invert);
  flags.choice("--unknown", "On a ROS map, what unknown cells are. The default is blocked.", options_.unknown,
               {{"blocked", Unknown::blocked}, {"free", Unknown::free}});
  flags.toggle("--verbose", "Say how the map was read.", verbose_);
}

void MapFlags::declare_costs(Flags& flags) {
  flags
      .add("--cost", "CHAR=N", "Make a character floor that costs N to enter.",
           [this](const std::string& word) { add_cost(word, options_.costs); })
      .repeatable();
  flags.toggle("--weights", "Read the map as costs: separated numbers, or a digit a cell.", options_.weights);
}

detail::Document MapFlags::read(const std::string& path, detail::Request request) const {
  request.options = options_;
  detail::Document document = detail::read_document(load(path), request);
  if (!document.companion.empty()) protect(document.companion);
  if (verbose_) {
    for (const std::string& finding : document.findings) tell(finding);
  }
  return document;
}

detail::Scene scene_of(const detail::Document& document) {
  return detail::scene_of(document.map, document.image ? &*document.image : nullptr);
}

int show_route(const Destination& destination, const detail::Document& document, detail::Scene scene,
               Writers writers, Line line) {
  const Route& route = *scene.route;
  if (document.form) {
    if (const auto warning = document.form->warning(route)) warn(*warning);
    if (!writers.text) writers.text = [&](detail::Sink& sink) { document.form->write(route, sink); };
  }
  const bool is_picture = document.image && !document.map.world;
  if (!is_picture || line == Line::exact || !destination.is_visual())
    return show(destination, scene, writers);

  const detail::CentreLine centred = detail::centre_line(document.map.grid, route);
  scene.route = &centred.route;
  scene.corridor = centred.corridor;
  return show(destination, scene, writers);
}

}  // namespace gridwalk::cli
