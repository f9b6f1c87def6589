#include "pictures/generator.hpp"

#include <algorithm>
#include <cmath>

#include "pictures/canvas.hpp"
#include "pictures/encode.hpp"
#include "pictures/extras.hpp"
#include "pictures/layout.hpp"
#include "pictures/plan.hpp"

namespace gridwalk::test {
namespace {

using detail::Colour;

class Painter {
 public:
  Painter(std::uint32_t seed, Twist twist)
      : dice_(seed),
        plan_(dice_, twist),
        layout_(plan_, dice_),
        canvas_(layout_.width, layout_.height, choose_inks()) {}

  GeneratedPicture paint_all() {
    surroundings();
    walls();
    signs();
    blemish();
    twist();
    GeneratedPicture picture{.bytes = encode(),
                             .traits = plan_.traits(),
                             .ends = {},
                             .ordered = ordered_,
                             .named = plan_.signs == Signs::named,
                             .pitch = layout_.pitch,
                             .floor = {},
                             .barrier = {}};
    for (const int i : {0, 1}) {
      picture.ends[i] = {std::min(static_cast<int>(ends_[i].x), layout_.width - 1),
                         std::min(static_cast<int>(ends_[i].y), layout_.height - 1)};
    }
    answer(picture);
    return picture;
  }

 private:
  [[nodiscard]] double corridor() const { return layout_.pitch - layout_.wall; }

  Colour choose_inks() {
    paper_ = dice_.pick({pure_white, pure_white, Colour{250, 246, 232}});
    ink_ = dice_.pick({pure_black, Colour{35, 35, 45}});
    if (plan_.inks == Inks::coloured)
      ink_ = dice_.pick({Colour{20, 30, 120}, {90, 55, 25}, {70, 20, 90}, {100, 100, 100}});
    if (plan_.inks == Inks::pale)
      ink_ = dice_.pick({Colour{250, 220, 60}, {190, 190, 190}, {160, 205, 235}, {205, 205, 205}});
    if (plan_.inks == Inks::light_on_dark) {
      ink_ = dice_.pick({pure_white, Colour{215, 225, 220}, {240, 225, 150}});
      paper_ = dice_.pick({pure_black, Colour{25, 25, 40}, {60, 70, 65}});
    }
    return paper_;
  }

  void surroundings() {
    const double width = layout_.width;
    const double height = layout_.height;
    const bool on_dark = plan_.inks == Inks::light_on_dark;
    const Colour print = on_dark ? pure_white : pure_black;
    const auto surround = [&](double first, double last, Colour colour) {
      canvas_.box({first, first}, {width - first, last}, colour);
      canvas_.box({first, height - last}, {width - first, height - first}, colour);
      canvas_.box({first, last}, {last, height - last}, colour);
      canvas_.box({width - last, last}, {width - first, height - last}, colour);
    };
    if (plan_.blemish == Blemish::ruling) {
      const Colour colour = dice_.pick({Colour{200, 220, 240}, {215, 215, 215}});
      rule(dice_.from(7, 12), 0, colour);
    }
    if (plan_.setting == Setting::border) {
      const int inner = dice_.from(3, 5);
      surround(dice_.from(0, 2), inner, print);
    }
    if (plan_.setting == Setting::backdrop) {
      const bool close = plan_.signs != Signs::arrows && plan_.coding != Coding::photo && dice_.one_in(2);
      const Colour colour =
          on_dark ? Colour{240, 240, 240} : dice_.pick({pure_black, Colour{85, 88, 92}, {40, 44, 52}});
      surround(0, close ? layout_.margin - dice_.from(2, 6) : dice_.from(6, 12), colour);
    }
    if (plan_.setting == Setting::desk) {
      surround(0, 14, on_dark ? Colour{200, 175, 140} : dice_.pick({Colour{140, 100, 60}, {70, 70, 75}}));
      if (dice_.one_in(2)) canvas_.disc({7, dice_.between(9, height - 9)}, 5, {40, 60, 190});
      if (dice_.one_in(2)) canvas_.disc({width - 7, dice_.between(9, height - 9)}, 5, {190, 35, 30});
    }
    if (plan_.setting == Setting::title || (plan_.setting == Setting::border && dice_.one_in(2))) {
      for (int x = dice_.from(10, 30); x < 0.7 * width; x += dice_.pick({7, 7, 7, 12})) {
        const auto corner = [&] { return Point{x + 4.0 * dice_.from(0, 1), 8 + 3.0 * dice_.from(0, 2)}; };
        for (int stroke = 0; stroke < 3; ++stroke) {
          const Point last = corner();
          canvas_.bar(corner(), last, 1.5, print);
        }
      }
    }
  }

  void rule(int step, int first, Colour colour) {
    for (int at = first; at <= std::max(layout_.width, layout_.height) - first; at += step) {
      if (at <= layout_.width - first)
        canvas_.box({at - 1.0, 1.0 * first}, {1.0 * at, 1.0 * layout_.height - first}, colour);
      if (at <= layout_.height - first)
        canvas_.box({1.0 * first, at - 1.0}, {1.0 * layout_.width - first, 1.0 * at}, colour);
    }
  }

  void walls() {
    if (plan_.stroke == Stroke::squared)
      rule(layout_.pitch / 2, layout_.margin, dice_.pick({ink_, ink_, Colour{120, 120, 120}}));
    draw_jambs(canvas_, layout_.wall, ink_);
    for (const Partition wall : plan_.walls) {
      if (plan_.blemish != Blemish::skip || !dice_.one_in(12)) {
        layout_.draw(canvas_, wall, layout_.wall, ink_);
        continue;
      }
      const Point a = layout_.on(wall, 0);
      const Point b = layout_.on(wall, 1);
      const double skip =
          (dice_.between(1.5, corridor() / 4) + layout_.wall) / std::hypot(a.x - b.x, a.y - b.y);
      const double first = dice_.between(0, 1 - skip);
      layout_.draw(canvas_, wall, layout_.wall, ink_, 0, first);
      layout_.draw(canvas_, wall, layout_.wall, ink_, first + skip, 1);
    }
  }

  /// The outer cells of a round maze are far wider than its gaps.
  void draw_jambs(Canvas& canvas, double thick, Colour ink) const {
    if (plan_.stroke != Stroke::round) return;
    for (const Partition gap : plan_.gaps)
      layout_.draw(canvas, gap, thick, ink, 0, 0.3), layout_.draw(canvas, gap, thick, ink, 0.7, 1);
  }

  void signs() {
    const Colour some_green = dice_.pick({Colour{0, 200, 0}, {35, 175, 75}});
    const Colour some_red = dice_.pick({Colour{255, 0, 0}, {215, 35, 35}});
    ordered_ = plan_.signs != Signs::gaps && !dice_.one_in(3);
    const std::array colours{ordered_ ? some_green : dice_.pick({some_red, Colour{0, 90, 255}}), some_red};
    const bool fills = plan_.stroke == Stroke::pixels || plan_.stroke == Stroke::squared ||
                       (plan_.stroke != Stroke::pen && plan_.stroke != Stroke::round &&
                        plan_.coding != Coding::photo && dice_.one_in(3));
    const double radius = corridor() * dice_.between(0.22, 0.45);
    for (const int i : {0, 1}) {
      const Point at = ends_[i] = layout_.at(centre(plan_.ends[i]));
      if (draw_twisted_sign(i, colours[i])) continue;
      if (plan_.signs == Signs::gaps || plan_.signs == Signs::arrows)
        ends_[i] = layout_.on(plan_.gaps[i], 0.5);
      if (plan_.signs == Signs::mark_and_gap && i == 1) {
        ends_[1] = layout_.on(plan_.gaps[0], 0.5);
      } else if (plan_.signs == Signs::arrows) {
        const auto out = [&](double pixels) { return partway(at, ends_[i], 1 + 2 * pixels / layout_.pitch); };
        canvas_.bar(out(layout_.wall / 2 + 5), out(layout_.wall / 2 + 11), 2, colours[i]);
        canvas_.disc(out(layout_.wall / 2 + 5), 3, colours[i]);
      } else if (plan_.signs == Signs::touching) {
        const double side = std::floor(0.35 * corridor());
        const double left = std::round(at.x) + (i - 1) * side;
        canvas_.box({left, at.y - side / 2}, {left + side, at.y + side / 2}, i == 0 ? some_green : some_red);
        ends_[i].x = left + side / 2, ordered_ = true;
      } else if (plan_.signs == Signs::outlined) {
        canvas_.disc(at, std::max(radius, 5.0), ink_);
        canvas_.disc(at, std::max(radius, 5.0) - 1.5, colours[i]);
      } else if (plan_.signs != Signs::gaps && plan_.signs != Signs::named) {
        fills ? canvas_.bar(at, at, corridor(), colours[i])
              : canvas_.disc(at, std::max(radius, 2.5), colours[i]);
      }
    }
  }

  /// Draws end `i` if the twist is about the ends, and says whether it is.
  bool draw_twisted_sign(int i, Colour colour) {
    const Point at = ends_[i];
    const double size = 0.3 * corridor();
    switch (plan_.twist) {
      case Twist::black_arrows:
        ends_[i] = layout_.on(plan_.gaps[i], 0.5), ordered_ = true;
        draw_arrow(canvas_, ends_[i], at, i == 0, corridor(), ink_, dice_);
        return true;
      case Twist::centre:
        ends_[i] = i == 0 ? layout_.on(plan_.gaps[0], 0.5) : layout_.at({0, plan_.rows + 2.0}),
        ordered_ = true;
        return true;
      case Twist::black_marks:
        draw_symbol(canvas_, at, size, ink_, paper_, dice_), ordered_ = false;
        return true;
      case Twist::scribbles:
        draw_scribble(canvas_, at, size, colour, dice_);
        return true;
      case Twist::drawings:
        draw_figure(canvas_, at, size, ink_, dice_), ordered_ = false;
        return true;
      default:
        return false;
    }
  }

  void twist() {
    if (plan_.twist == Twist::old_solution) {
      const auto beyond = [&](int i) { return partway(layout_.at(centre(plan_.ends[i])), ends_[i], 1.6); };
      std::vector<Point> line{beyond(1)};
      for (const Cell cell : plan_.solution()) line.push_back(layout_.at(centre(cell)));
      line.push_back(beyond(0));
      const Colour colour = dice_.pick({Colour{230, 20, 20}, {20, 70, 240}, {0, 170, 0}});
      const double width = dice_.from(1, 3);
      for (std::size_t i = 1; i < line.size(); ++i) canvas_.bar(line[i - 1], line[i], width, colour);
    }
    if (plan_.twist == Twist::ornament) {
      const Cell cell{plan_.columns / 2, plan_.rows / 2};
      canvas_.disc(layout_.at(centre(cell)), 0.35 * corridor(),
                   dice_.pick({Colour{240, 150, 0}, {0, 170, 0}, {220, 30, 30}}));
    }
    if (plan_.twist == Twist::window_edge) {
      const Point corner{1.0 * layout_.width, 1.0 * layout_.height};
      canvas_.box({0, corner.y - 2}, corner, ink_), canvas_.box({corner.x - 2, 0}, corner, ink_);
    }
    if (plan_.twist == Twist::texture) mottle(canvas_, ink_, dice_);
    if (plan_.twist == Twist::shadow) cast_shadow(canvas_, dice_);
  }

  void blemish() {
    const Cell cell{dice_.from(0, plan_.columns - 1), dice_.from(0, plan_.rows - 1)};
    if (cell == plan_.ends[0] || cell == plan_.ends[1]) return;
    if (plan_.blemish == Blemish::speck) {
      const Colour colour = dice_.pick({ink_, Colour{40, 60, 210}, {200, 40, 40}});
      canvas_.disc(layout_.at(centre(cell)), corridor() * dice_.between(0.06, 0.11), colour);
    }
    if (plan_.blemish != Blemish::tick) return;
    const Partition wall = plan_.walls[dice_.from(0, static_cast<int>(plan_.walls.size()) - 1)];
    if (std::ranges::count(plan_.ends, wall.cell) + std::ranges::count(plan_.ends, wall.beyond) > 0) return;
    const Point at = layout_.on(wall, 0.5);
    const double reach = 0.3 * layout_.pitch;
    canvas_.bar({at.x - reach, at.y + 0.8 * reach}, {at.x + reach, at.y - 0.8 * reach}, 2, {210, 40, 40});
  }

  std::string encode() {
    detail::Image& image = canvas_.image;
    if (plan_.coding == Coding::photo) {
      const Point slope{dice_.between(-0.3, 0.3) / image.width, dice_.between(-0.3, 0.3) / image.height};
      for (int i = 0; i < image.width * image.height; ++i) {
        const int y = i / image.width;
        const double light =
            0.68 + slope.x * (i % image.width - image.width / 2.0) + slope.y * (y - image.height / 2.0);
        const int grain = dice_.from(4, 14);
        for (const int channel : {0, 1, 2}) {
          std::uint8_t& level = image.bytes[std::size_t{4} * i + channel];
          level = static_cast<std::uint8_t>(std::min(255.0, level * light + grain));
        }
      }
    }
    if (plan_.coding == Coding::png) return encode_png(image);
    if (plan_.coding == Coding::webp) return encode_webp(image, dice_.from(60, 90));
    return encode_jpeg(image, dice_.pick({45, 60, 75, 90}));
  }

  void answer(GeneratedPicture& picture) const {
    const bool framed = plan_.setting != Setting::frameless;
    Canvas floor(layout_.width, layout_.height, framed ? pure_black : pure_white);
    const int strips = plan_.stroke == Stroke::round ? 8 : 3;
    for (int i = 0; framed && i < strips * plan_.columns * plan_.rows; ++i) {
      const int row = i % plan_.rows;
      const int strip = i / plan_.rows;
      const double x = (strip + 0.5) / strips;
      floor.bar(layout_.at({x, row + 0.25}), layout_.at({x, row + 0.75}), 0.6 * layout_.pitch, pure_white);
    }
    for (const Partition gap : plan_.gaps) layout_.draw(floor, gap, layout_.wall + 2, pure_white, 0.4, 0.6);
    if (plan_.twist == Twist::centre) floor.disc(ends_[1], 2.2 * layout_.pitch, pure_white);
    draw_jambs(floor, layout_.wall, pure_black);
    Canvas barrier(layout_.width, layout_.height, pure_black);
    for (const Partition wall : plan_.walls) {
      layout_.draw(floor, wall, std::max(layout_.wall, plan_.stroke == Stroke::pixels ? 1 : 1.6), pure_black);
      layout_.draw(barrier, wall, 1, pure_white);
    }
    picture.floor = picture.barrier = Grid(layout_.width, layout_.height, false);
    for (int y = 0; y < layout_.height; ++y) {
      for (int x = 0; x < layout_.width; ++x) {
        if (floor.image.at(x, y).red > 128) picture.floor.set_open({x, y}, true);
        if (barrier.image.at(x, y).red > 100) picture.barrier.set_open({x, y}, true);
      }
    }
  }

  Dice dice_;
  Plan plan_;
  Layout layout_;
  Colour ink_;
  Colour paper_;
  Canvas canvas_;
  std::array<Point, 2> ends_;
  bool ordered_ = false;
};

}  // namespace

GeneratedPicture generate_picture(std::uint32_t seed, Twist twist) {
  return Painter(seed, twist).paint_all();
}

}  // namespace gridwalk::test
