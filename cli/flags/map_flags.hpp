#pragma once

// What the commands that take a map share: the flags that say how to read it, and showing a route on it.

#include <string>

#include "flags/flags.hpp"
#include "formats/document.hpp"
#include "output/destination.hpp"
#include "output/show.hpp"
#include "render/scene/scene.hpp"

namespace gridwalk::cli {

class MapFlags {
 public:
  /// `--wall`, `--start`, `--exit`, `--threshold`, `--invert`, `--unknown` and `--verbose`.
  void declare(Flags& flags);
  /// `--cost` and `--weights`.
  void declare_costs(Flags& flags);

  /// Loads the map at `path` and reads it as the flags say, which replace `request.options`.
  /// With `--verbose`, tells how it was read.
  [[nodiscard]] detail::Document read(const std::string& path, detail::Request request = {}) const;

  [[nodiscard]] bool verbose() const { return verbose_; }

 private:
  ReadOptions options_;
  bool verbose_ = false;
};

/// A scene that borrows the document's grid, costs and picture, and has its ends. It has no route yet.
[[nodiscard]] detail::Scene scene_of(const detail::Document& document);

/// Where to draw a route through a picture's maze.
enum class Line { centred, exact };

/// Like `show`, for a scene of `document` whose route is set. Text is by default the map in its own form with
/// the route marked, or a summary for a picture or a ROS map. It first tells any warning about the route.
int show_route(const Destination& destination, const detail::Document& document, detail::Scene scene,
               Writers writers = {}, Line line = Line::centred);

}  // namespace gridwalk::cli
