#pragma once

#include <cmath>
#include <numbers>

#include "pictures/canvas.hpp"
#include "pictures/plan.hpp"

namespace gridwalk::test {

inline Point partway(Point a, Point b, double share) {
  return {a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}
inline Point centre(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }

/// Where the cells of a plan lie in the picture.
struct Layout {
  int pitch = 0;
  double wall = 0;
  int margin = 0;
  int width = 0;
  int height = 0;

  Layout(const Plan& plan, Dice& dice) : plan_(plan), phase_(dice.between(0, 6)) {
    const bool thin = plan.stroke <= Stroke::round;
    wall = plan.stroke == Stroke::pixels      ? 1
           : plan.stroke == Stroke::hairlines ? dice.pick({1.0, 1.0, 0.8})
           : thin                             ? dice.from(2, 4)
                                              : dice.from(6, 10);
    pitch = thin ? dice.from(15, 24)
                 : static_cast<int>(2 * wall) +
                       (plan.stroke == Stroke::blocks && dice.one_in(3) ? dice.from(-1, 5) : 0);
    margin = plan.setting <= Setting::edge                                    ? 0
             : plan.setting == Setting::margin && plan.signs != Signs::arrows ? dice.from(1, 2 * pitch)
                                                                              : dice.from(28, 38);
    if (plan.stroke == Stroke::pen) wobble_ = dice.between(0.5, 1.5), margin += 3;
    if (plan.coding == Coding::photo) turn_ = dice.between(-0.09, 0.09), margin += 8;
    const int border =
        2 * margin + static_cast<int>(std::ceil(wall)) * (plan.setting == Setting::frameless ? -1 : 1);
    const bool round = plan.stroke == Stroke::round;
    width = border + pitch * (round ? 2 * (plan.rows + 2) : plan.columns);
    height = round ? width : border + pitch * plan.rows;
    if (plan.stroke == Stroke::hairlines && margin > 1) shift_ = dice.pick({0.0, 0.25, 0.5});
  }

  /// A place given in cells.
  [[nodiscard]] Point at(Point place) const {
    Point from{(place.x - plan_.columns / 2.0) * pitch, (place.y - plan_.rows / 2.0) * pitch};
    if (plan_.stroke == Stroke::round) {
      const double angle = phase_ + 2 * std::numbers::pi * place.x / plan_.columns;
      const double radius = (plan_.rows + 2 - place.y) * pitch;
      from = {radius * std::cos(angle), radius * std::sin(angle)};
    }
    from.x += wobble_ * std::sin(phase_ + 4.1 * place.y + 2.3 * place.x);
    from.y += wobble_ * std::sin(phase_ + 3.7 * place.x - 1.9 * place.y);
    return {width / 2.0 + shift_ + from.x * std::cos(turn_) - from.y * std::sin(turn_),
            height / 2.0 + shift_ + from.y * std::cos(turn_) + from.x * std::sin(turn_)};
  }

  /// A place on a partition, from 0 at one end to 1 at the other.
  [[nodiscard]] Point on(Partition part, double share) const {
    const Point middle = partway(centre(part.cell), centre(part.beyond), 0.5);
    const bool level = part.cell.x == part.beyond.x;
    return at({middle.x + (level ? share - 0.5 : 0), middle.y + (level ? 0 : share - 0.5)});
  }

  void draw(Canvas& canvas, Partition part, double thick, detail::Colour ink, double first = 0,
            double last = 1) const {
    const int pieces = plan_.stroke == Stroke::pen || plan_.stroke == Stroke::round ? 4 : 1;
    for (int i = 0; i < pieces; ++i) {
      canvas.bar(on(part, first + (last - first) * i / pieces),
                 on(part, first + (last - first) * (i + 1) / pieces), thick, ink);
    }
  }

 private:
  const Plan& plan_;
  double phase_;
  double wobble_ = 0;
  double turn_ = 0;
  double shift_ = 0;
};

}  // namespace gridwalk::test
