#include "render/terminal/view.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/message.hpp"
#include "render/drawing/legend.hpp"
#include "render/scene/palette.hpp"
#include "render/scene/replay.hpp"
#include "render/terminal/tiles.hpp"

namespace gridwalk::detail {
namespace {

/// A minute's worth, at the fastest suitable rate.
constexpr int most_frames = 1500;

/// What a tile is made of.
enum class Shape { two_columns, one_column, half_row };

Shape largest_shape(const Window& window) {
  return window.colour && window.columns >= 2 ? Shape::two_columns : Shape::one_column;
}

Shape smallest_shape(const Window& window) {
  return window.colour && window.unicode ? Shape::half_row : Shape::one_column;
}

int tiles_across(const Window& window, Shape shape) {
  return window.columns / (shape == Shape::two_columns ? 2 : 1);
}
int tiles_down(const Window& window, Shape shape) { return window.rows * (shape == Shape::half_row ? 2 : 1); }

int parts(int length, int part) { return (length + part - 1) / part; }

Crop whole_crop(const Grid& grid, const Window& window, Shape shape) {
  const int shrink = std::max(parts(grid.width(), tiles_across(window, shape)),
                              parts(grid.height(), tiles_down(window, shape)));
  return {{}, parts(grid.width(), shrink), parts(grid.height(), shrink), shrink};
}

/// Moves the first of `shown` cells out of `all` only as far as keeps `focus` in their middle third.
int scrolled(int first, int focus, int shown, int all) {
  const int margin = shown / 3;
  return std::clamp(std::clamp(first, focus - (shown - 1 - margin), focus - margin), 0, all - shown);
}

Screen screen_of(const std::vector<Tile>& tiles, const Crop& crop, Shape shape, bool colour, Hex hex) {
  const int width = shape == Shape::two_columns ? 2 : 1;
  // Half a cell is one column, so rows of hexes can sit as they should. Columns of them cannot.
  const bool staggered = width == 2 && (hex == Hex::odd_r || hex == Hex::even_r);
  Screen screen(crop.columns * width + (staggered ? 1 : 0),
                shape == Shape::half_row ? parts(crop.rows, 2) : crop.rows);
  const int white = terminal_index(colours::paper);
  for (int y = 0; y < crop.rows; ++y) {
    const int shift = staggered && ((crop.corner.y + y) % 2 == 1) == (hex == Hex::odd_r) ? 1 : 0;
    for (int x = 0; x < crop.columns; ++x) {
      const Tile& tile = tiles[y * crop.columns + x];
      const int index = terminal_index(tile.colour);
      const char32_t symbol = static_cast<unsigned char>(tile.symbol);
      if (!colour) {
        screen.at(x, y) = {symbol};
      } else if (shape != Shape::half_row) {
        std::fill_n(&screen.at(x * width + shift, y), width, Glyph{' ', Glyph::plain, index});
        if (tile.lettered) screen.at(x * width + shift, y) = {symbol, white, index};
      } else if (y % 2 == 0) {
        screen.at(x, y / 2) = {U'\u2580', index};  // The upper half block.
      } else {
        Glyph& glyph = screen.at(x, y / 2);
        glyph = glyph.ink == index ? Glyph{' ', Glyph::plain, index} : Glyph{glyph.code, glyph.ink, index};
      }
    }
  }
  return screen;
}

Scene without_backdrop(Scene scene) {
  scene.backdrop = nullptr;
  return scene;
}

}  // namespace

View::View(Scene scene)
    : scene_(without_backdrop(std::move(scene))),
      extent_(measure(scene_)),
      ground_(scene_, extent_, false),
      timeline_(scene_, extent_, most_frames) {}

bool View::fits(const Window& window) const {
  return whole_crop(*scene_.grid, window, smallest_shape(window)).shrink == 1;
}

bool View::suits_close_up(const Moment& moment) const {
  if (is_tracing(scene_, moment)) return scene_.replay->backtracks() && extent_.last_round <= 4 * most_frames;
  const bool searching = moment.round <= extent_.last_round;
  return scene_.route != nullptr && !searching && scene_.corridor <= 3 && extent_.ticks <= 4 * most_frames;
}

Screen View::frame(const Moment& moment, const Window& window, bool close_up) {
  const Grid& grid = *scene_.grid;
  Shape shape = largest_shape(window);
  Crop crop = whole_crop(grid, window, shape);
  if (crop.shrink > 1 && close_up) {
    const int columns = std::min(grid.width(), tiles_across(window, shape));
    const int rows = std::min(grid.height(), tiles_down(window, shape));
    const Cell focus = focus_of(scene_, moment);
    corner_ = {scrolled(corner_.x, focus.x, columns, grid.width()),
               scrolled(corner_.y, focus.y, rows, grid.height())};
    crop = {corner_, columns, rows};
  } else if (crop.shrink > 1) {
    shape = smallest_shape(window);
    crop = whole_crop(grid, window, shape);
  }
  const Hex hex = 2 * crop.columns < window.columns ? scene_.hex : Hex::none;
  return screen_of(tiles_of(scene_, ground_, moment, crop), crop, shape, window.colour, hex);
}

std::string View::caption(const Moment& moment) const {
  if (is_tracing(scene_, moment)) return scene_.replay->caption(moment.round);
  if (scene_.replay) return summary_of(scene_.replay->trace());
  if (moment.round <= extent_.last_round)
    return concat("search round ", moment.round, " of ", extent_.last_round);
  if (scene_.kind == Scene::Kind::field) {
    const int decimals = extent_.whole ? 0 : 1;
    return concat(scene_.unit, ": ", number_text(std::min(moment.reach, extent_.greatest), decimals), " of ",
                  number_text(extent_.greatest, decimals));
  }
  // A smoothed route's steps are its legs, which are not what the clock counts.
  if (scene_.route != nullptr && scene_.route->steps() != extent_.ticks) {
    return concat(100 * moment.ticks / extent_.ticks, "% of the way");
  }
  return concat(has_clouds(scene_) ? "minute " : "step ", moment.ticks, " of ", timeline_.length());
}

}  // namespace gridwalk::detail
