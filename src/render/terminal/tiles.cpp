#include "render/terminal/tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/map_ends.hpp"
#include "render/scene/palette.hpp"
#include "render/scene/replay.hpp"
#include "render/scene/walk.hpp"

namespace gridwalk::detail {
namespace {

/// The grid's cell at a fraction of the way along `leg`, kept on the map.
Cell grid_cell_at(const Scene& scene, const Leg& leg, double fraction) {
  const Spot at = between(spot_of(leg.from), spot_of(leg.to), fraction);
  return in_grid(scene.thin_walls, {std::clamp(static_cast<int>(std::lrint(at.x)), 0, scene.columns() - 1),
                                    std::clamp(static_cast<int>(std::lrint(at.y)), 0, scene.rows() - 1)});
}

char symbol_of(const Scene& scene, Tone tone) {
  if (tone == tones::wall) return '#';
  if (tone == tones::pending) return '?';
  if (tone == tones::undone) return '.';
  if (tone == tones::cloud || tone == tones::clouded_wall) return 'c';
  if (tones::heat.has(tone)) {
    if (scene.kind == Scene::Kind::forecast) return '-';
    return static_cast<char>('0' + std::lround(9 * tones::heat.fraction_of(tone)));
  }
  return tone == tones::crumb || tones::search.has(tone) || scene.kind == Scene::Kind::forecast ? '.' : ' ';
}

class Tiler {
 public:
  Tiler(const Scene& scene, const Ground& ground, const Moment& moment, const Crop& crop)
      : scene_(scene), ground_(ground), moment_(moment), crop_(crop) {
    for (int tone = 0; tone < tones::count; ++tone) colours_[tone] = colour_of(static_cast<Tone>(tone));
  }

  std::vector<Tile> lay() && {
    for (int y = 0; y < crop_.rows; ++y) {
      for (int x = 0; x < crop_.columns; ++x) {
        tiles_.push_back(ground_tile({crop_.corner.x + x * crop_.shrink, crop_.corner.y + y * crop_.shrink}));
      }
    }
    const bool trail = scene_.kind == Scene::Kind::trail;
    const bool tracing = is_tracing(scene_, moment_);
    if (tracing) {
      lay_cells(scene_.replay->best(moment_.round), {colours::best, '*'});
      lay_cells(scene_.replay->undoing(moment_.round), {colours::undoing, 'x'});
      lay_cells(scene_.replay->path(moment_.round), {colours::route, 'o'});
    } else if (scene_.route != nullptr) {
      lay_route({trail || scene_.cloud ? colours::trodden : colours::route, trail ? ' ' : 'o'});
    }
    for (const Link& link : scene_.links) {
      put(in_grid(scene_.thin_walls, link.from), {colours::link, '>', true});
      put(in_grid(scene_.thin_walls, link.to), {colours::link, '<', true});
    }
    put_each(scene_.stops, {colours::stop, '+', true});
    put_each(scene_.exits, {colours::exit, trail ? 'A' : 'E', true});
    if (!trail) put_each(scene_.starts, {colours::start, 'S', true});
    if (tracing || (scene_.route != nullptr && (moment_.ticks > 0 || trail || scene_.cloud))) {
      put_walker(trail ? Tile{colours::start, 'H', true} : Tile{colours::route, '@', true});
    }
    return std::move(tiles_);
  }

 private:
  /// The mean colour, and the symbol of the commonest tone, of up to 4 by 4 cells spread over the tile.
  [[nodiscard]] Tile ground_tile(Cell first) const {
    // An odd stride meets both the walls and the corridors of a lattice.
    const int stride = crop_.shrink <= 4 ? 1 : (crop_.shrink / 4 - 1) | 1;
    const int reach = std::min(crop_.shrink, 4) * stride;
    std::array<int, 3> sum{};
    std::array<int, tones::count> votes{};
    Tone commonest = tones::bare;
    int count = 0;
    for (int y = first.y; y < std::min(first.y + reach, scene_.grid->height()); y += stride) {
      for (int x = first.x; x < std::min(first.x + reach, scene_.grid->width()); x += stride) {
        const Tone tone = ground_.tone({x, y}, moment_);
        sum = {sum[0] + colours_[tone].red, sum[1] + colours_[tone].green, sum[2] + colours_[tone].blue};
        if (++votes[tone] > votes[commonest]) commonest = tone;
        ++count;
      }
    }
    const auto mean = [count](int total) { return static_cast<std::uint8_t>(total / std::max(count, 1)); };
    const bool partly_wall = votes[tones::wall] > 0 && votes[tones::wall] < count;
    const char symbol = partly_wall && commonest <= tones::wall ? ':' : symbol_of(scene_, commonest);
    return {{mean(sum[0]), mean(sum[1]), mean(sum[2])}, symbol, symbol == 'c' && crop_.shrink == 1};
  }

  /// A cloud hides all but the walker.
  void put(Cell at, const Tile& tile, bool over_clouds = false) {
    if (at.x < crop_.corner.x || at.y < crop_.corner.y) return;
    const int x = (at.x - crop_.corner.x) / crop_.shrink;
    const int y = (at.y - crop_.corner.y) / crop_.shrink;
    if (x >= crop_.columns || y >= crop_.rows) return;
    Tile& old = tiles_[y * crop_.columns + x];
    if (over_clouds || old.symbol != 'c' || !old.lettered) old = tile;
  }

  void put_each(const std::vector<Cell>& cells, const Tile& tile) {
    for (const Cell cell : cells) put(in_grid(scene_.thin_walls, cell), tile);
  }

  void lay_leg(const Leg& leg, const Tile& tile) {
    const Cell first = grid_cell_at(scene_, leg, leg.begin);
    const Cell last = grid_cell_at(scene_, leg, leg.end);
    const int length = ticks_between(first, last);
    for (int i = 0; i <= length; i += crop_.shrink) {
      const Spot at = between(spot_of(first), spot_of(last), static_cast<double>(i) / length);
      put({static_cast<int>(std::lrint(at.x)), static_cast<int>(std::lrint(at.y))}, tile);
    }
  }

  void lay_cells(const std::vector<Cell>& cells, const Tile& tile) {
    for (std::size_t i = 1; i < cells.size(); ++i) lay_leg({cells[i - 1], cells[i]}, tile);
  }

  void lay_route(const Tile& tile) {
    walk(scene_, moment_.ticks, [&](const Leg& leg) {
      if (leg.kind != Leg::Kind::link) lay_leg(leg, tile);
    });
  }

  /// The walker covers its footprint.
  void put_walker(const Tile& tile) {
    const Cell first = focus_of(scene_, moment_);
    const int pitch = scene_.thin_walls ? 2 : 1;
    const int side = pitch * (scene_.footprint - 1) + 1;
    for (int y = 0; y < side; y += crop_.shrink) {
      for (int x = 0; x < side; x += crop_.shrink) {
        put({(first.x + x) % (pitch * scene_.columns()), (first.y + y) % (pitch * scene_.rows())}, tile,
            true);
      }
    }
  }

  const Scene& scene_;
  const Ground& ground_;
  Moment moment_;
  Crop crop_;
  std::array<Colour, tones::count> colours_;
  std::vector<Tile> tiles_;
};

}  // namespace

std::vector<Tile> tiles_of(const Scene& scene, const Ground& ground, const Moment& moment, const Crop& crop) {
  return Tiler(scene, ground, moment, crop).lay();
}

Cell focus_of(const Scene& scene, const Moment& moment) {
  if (is_tracing(scene, moment)) {
    const std::vector<Cell> path = scene.replay->path(moment.round);
    return in_grid(scene.thin_walls, path.empty() ? scene.replay->at(0).cell : path.front());
  }
  if (scene.route != nullptr) {
    const Leg last = walk(scene, moment.ticks);
    return grid_cell_at(scene, last, last.end);
  }
  return scene.starts.empty() ? Cell{} : in_grid(scene.thin_walls, scene.starts.front());
}

}  // namespace gridwalk::detail
