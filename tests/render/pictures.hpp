#pragma once

// Reading back what the writers wrote, with libraries and code that they do not share.

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "core/image.hpp"
#include "render/draw.hpp"

namespace gridwalk::detail {
std::ostream& operator<<(std::ostream& out, Colour colour);
}

namespace gridwalk::test {

struct Picture {
  int width = 0;
  int height = 0;
  std::vector<detail::Colour> pixels = {};
  /// For a frame of a GIF, in hundredths of a second.
  int delay = 0;

  [[nodiscard]] detail::Colour at(int x, int y) const { return pixels.at(y * width + x); }
  /// The middle of a cell, in a picture with no legend.
  [[nodiscard]] detail::Colour in_cell(Cell cell, int scale) const {
    return at(cell.x * scale + scale / 2, cell.y * scale + scale / 2);
  }
  [[nodiscard]] int count(detail::Colour colour) const;
};

/// Each throws if the bytes are not sound.
Picture decode_png(std::string_view bytes);
/// Every frame, as a viewer would show it.
std::vector<Picture> decode_gif(std::string_view bytes);
std::string decode_base64(std::string_view text);

/// Whether `text` is one element whose tags nest, with quoted attributes and no stray markup or controls.
bool is_well_formed_xml(std::string_view text);

std::string png_of(const detail::Scene& scene, const detail::Style& style = {});
std::string svg_of(const detail::Scene& scene, const detail::Style& style = {});
std::string gif_of(const detail::Scene& scene, const detail::Style& style = {});

/// A route through `turns`. A cell given twice is a wait.
Route route_through(const std::vector<Cell>& turns);

}  // namespace gridwalk::test
