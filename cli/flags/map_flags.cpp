#include "flags/map_flags.hpp"

#include <cmath>
#include <optional>

#include "output/inputs.hpp"

namespace gridwalk::cli {
namespace {

using jobs::concat;

std::optional<Point> to_point(std::string_view word) {
  const std::size_t comma = word.find(',');
  if (comma == std::string_view::npos) return std::nullopt;
  const auto x = jobs::to_number(jobs::trim(word.substr(0, comma)));
  const auto y = jobs::to_number(jobs::trim(word.substr(comma + 1)));
  if (!x || !y || !std::isfinite(*x) || !std::isfinite(*y)) return std::nullopt;
  return Point{*x, *y};
}

jobs::Position parse_position(const std::string& word, bool in_metres) {
  const std::optional<Point> point = to_point(word);
  if (in_metres && !point)
    throw Error(concat(jobs::quote(word), " is not a point. With --world, give X,Y in metres."));
  if (in_metres) return {*point, word};
  try {
    const Cell cell = parse_cell(word);
    return {{static_cast<double>(cell.x), static_cast<double>(cell.y)}, word};
  } catch (const Error& error) {
    const bool may_be_metres = point && word.find('.') != std::string::npos;
    throw Error(concat(error.cause(), may_be_metres ? " For metres on a ROS map, add --world." : ""));
  }
}

/// `parse` of each word, with the flag's name in front of any fault.
template <class Parse>
auto parse_each(std::string_view flag, const std::vector<std::string>& words, Parse parse) {
  std::vector<decltype(parse(words[0]))> values;
  values.reserve(words.size());
  try {
    for (const std::string& word : words) values.push_back(parse(word));
  } catch (const Error& error) {
    throw Error(concat(flag, ": ", error.cause()));
  }
  return values;
}

}  // namespace

void MapFlags::declare_map(Flags& flags) {
  flags.text("MAP", "", "A text map, a picture, a Moving AI map or ROS YAML. The default is standard input.",
             path_);
}

void MapFlags::declare_options(Flags& flags, bool for_routes) {
  declare_rules(flags, rules_);
  if (for_routes) declare_route_rules(flags, rules_.rules);
  reading_.declare_costs(flags);
  flags.toggle("--world", "On a ROS map, coordinates, the radius and costs are in metres.", in_metres_);
  reading_.declare(flags);
}

std::vector<jobs::Position> MapFlags::positions(std::string_view flag,
                                                const std::vector<std::string>& words) const {
  return parse_each(flag, words,
                    [this](const std::string& word) { return parse_position(word, in_metres_); });
}

jobs::MapRequest MapFlags::request() const {
  return {.input = load(path_, encoding()),
          .options = reading_.options,
          .rules = rules_,
          .in_metres = in_metres_};
}

}  // namespace gridwalk::cli
