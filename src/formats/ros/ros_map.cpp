#include "formats/ros/ros_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "formats/pictures/image_reader.hpp"
#include "formats/ros/ros_yaml.hpp"

namespace gridwalk::detail {
namespace {

/// An occupancy runs from 0 for free up to `occupied`, or is `unseen`.
constexpr int occupied = 100;
constexpr int unseen = 101;

using Census = std::array<std::int64_t, unseen + 1>;

/// Single precision is part of the format: on real maps a grey falls within 0.0001 of a threshold.
int occupancy_of(float grey, const RosYaml& yaml) {
  if (yaml.mode == RosYaml::Mode::raw) return std::min(static_cast<int>(std::lround(grey)), unseen);
  const float chance = yaml.negate ? grey / 255.0F : 1.0F - grey / 255.0F;
  const auto low = static_cast<float>(yaml.free_threshold);
  const auto high = static_cast<float>(yaml.occupied_threshold);
  if (chance <= low) return 0;
  if (chance >= high) return occupied;
  if (yaml.mode == RosYaml::Mode::trinary) return unseen;
  return static_cast<int>(std::lround((chance - low) / (high - low) * 100.0F));
}

/// The occupancy of each pixel. A colour counts as the mean of its channels.
std::vector<std::uint8_t> occupancies_of(const Image& image, const RosYaml& yaml) {
  std::array<std::uint8_t, 3 * 255 + 1> by_sum{};
  for (std::size_t sum = 0; sum < by_sum.size(); ++sum) {
    by_sum[sum] = static_cast<std::uint8_t>(occupancy_of(static_cast<float>(sum) / 3.0F, yaml));
  }
  std::vector<std::uint8_t> values;
  values.reserve(static_cast<std::size_t>(image.width) * image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Colour colour = image.at(x, y);
      values.push_back(colour.alpha < 255 ? unseen : by_sum[colour.red + colour.green + colour.blue]);
    }
  }
  return values;
}

/// Humble takes a colour's mean, and Jazzy its luma. This names the first pixel that they class differently.
std::optional<std::string> colour_warning(const Image& image, const RosYaml& yaml) {
  const auto is_grey = [](Colour colour) {
    return colour.red == colour.green && colour.green == colour.blue;
  };
  if (!image.palette.empty() && std::all_of(image.palette.begin(), image.palette.end(), is_grey))
    return std::nullopt;
  const auto class_of = [&](float grey) -> std::string_view {
    const int value = occupancy_of(grey, yaml);
    return value == unseen     ? "unknown"
           : value == occupied ? "occupied"
           : value == 0        ? "free"
                               : "partly occupied";
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Colour colour = image.at(x, y);
      if (is_grey(colour) || colour.alpha < 255) continue;
      const std::string_view humble =
          class_of(static_cast<float>(colour.red + colour.green + colour.blue) / 3.0F);
      const int luma = (299 * colour.red + 587 * colour.green + 114 * colour.blue + 500) / 1000;
      const std::string_view jazzy = class_of(static_cast<float>(luma));
      if (humble == jazzy) continue;
      return concat(yaml.image_place, ": Nav2 Humble and Jazzy differ on the colour at ", Cell{x, y},
                    ". It is read as ", humble,
                    ", by the mean of its channels, as in Humble; Jazzy takes its luma and calls it ", jazzy,
                    ". Save the picture in greys.");
    }
  }
  return std::nullopt;
}

/// Fills the grid, and the costs if any cell is partly occupied. Returns the cells of each occupancy.
Census fill_map(const Image& image, const RosYaml& yaml, Unknown unknown, Map& map) {
  const std::vector<std::uint8_t> values = occupancies_of(image, yaml);
  Census census{};
  map.grid = Grid(image.width, image.height, false);
  std::size_t index = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, ++index) {
      const int value = values[index];
      ++census[value];
      GridBits::fill(map.grid, {x, y}, value < occupied || (value == unseen && unknown == Unknown::free));
      if (value == 0 || value >= occupied) continue;
      if (!map.costs) map.costs.emplace(image.width, image.height);
      CostValues::fill(*map.costs)[index] = 1 + value / 100.0;
    }
  }
  return census;
}

/// A relative path is from the YAML file's folder. An absolute one that is not there is from another machine,
/// so the picture is looked for beside the YAML file. It never comes out as `-`, which would be standard
/// input.
void locate_picture(const Text& text, const RosYaml& yaml, Document& document) {
  namespace fs = std::filesystem;
  const fs::path folder = fs::path(text.name()).parent_path();
  fs::path path = folder / yaml.image;
  const fs::path beside = folder / yaml.image.substr(yaml.image.find_last_of("/\\") + 1);
  const bool absolute = yaml.image.find_first_of("/\\~") == 0 || yaml.image.find(':') == 1;
  std::error_code unreadable;
  if (absolute && !fs::exists(path, unreadable) && fs::is_regular_file(beside, unreadable)) {
    path = beside;
    document.warnings.emplace_back(
        concat(yaml.image_place, ": there is no ", printable(yaml.image),
               ", so the picture beside the YAML file is used: ", printable(path.string()), '.'));
  }
  document.companion = path == "-" ? "./-" : path.string();
}

Image read_picture(const std::string& path, const RosYaml& yaml) {
  try {
    return read_image(read_input(path), Orientation::stored);
  } catch (const Error& fault) {
    throw Error(yaml.image_place, concat("the map's picture cannot be used: ", fault.what()));
  }
}

}  // namespace

Document read_ros_map(const Text& text, Unknown unknown) {
  const RosYaml yaml = read_ros_yaml(text);
  Document document;
  locate_picture(text, yaml, document);
  const Image& image = document.image.emplace(read_picture(document.companion, yaml));
  const Census census = fill_map(image, yaml, unknown, document.map);
  if (const auto warning = colour_warning(image, yaml)) document.warnings.emplace_back(*warning);
  document.map.rules.moves = Moves::eight;
  document.map.world = yaml.world;
  document.map.world->height = image.height;

  const std::int64_t partly = std::accumulate(census.begin() + 1, census.begin() + occupied, std::int64_t{0});
  document.findings = {concat("a ROS map of ", image.width, 'x', image.height, " cells of ",
                              yaml.world.resolution, " m, from ", document.companion),
                       concat(census[0], " free, ", partly > 0 ? concat(partly, " partly occupied, ") : "",
                              census[occupied], " occupied, ", census[unseen], " unknown (read as ",
                              unknown == Unknown::free ? "free)" : "blocked)")};
  return document;
}

}  // namespace gridwalk::detail
