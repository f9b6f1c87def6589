#include "formats/ros/ros_map.hpp"

#include <array>
#include <cmath>
#include <filesystem>
#include <numeric>

#include "core/layers.hpp"
#include "core/message.hpp"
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

/// A relative path is from the YAML file's folder. It never comes out as `-`, which would be standard input.
std::string picture_path(const Text& text, const RosYaml& yaml) {
  const std::string path = (std::filesystem::path(text.name()).parent_path() / yaml.image).string();
  return path == "-" ? "./-" : path;
}

Image read_picture(const std::string& path, const RosYaml& yaml) {
  try {
    return read_image(read_input(path));
  } catch (const Error& fault) {
    throw Error(yaml.image_place, concat("the map's picture cannot be used: ", fault.what()));
  }
}

}  // namespace

Document read_ros_map(const Text& text, Unknown unknown) {
  const RosYaml yaml = read_ros_yaml(text);
  Document document;
  document.companion = picture_path(text, yaml);
  const Image& image = document.image.emplace(read_picture(document.companion, yaml));
  const Census census = fill_map(image, yaml, unknown, document.map);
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
