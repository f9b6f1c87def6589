#include "formats/pictures/maze/verdict.hpp"

#include <algorithm>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "formats/pictures/maze/walk.hpp"

namespace gridwalk::detail {
namespace {

/// Readings whose weights are closer than this are both plausible.
constexpr double least_lead = 0.7;
/// The same for the ends that two thresholds show, where the second has been marked down for being second.
constexpr double least_lead_for_ends = 1.2;

std::vector<Cell> route_of(const PictureReading& reading) {
  const MazeEnds& ends = reading.choices[0];
  return shortest_walk(reading.usable_floor(ends), ends.start, ends.exits);
}

/// Whether `longer` takes other corridors than `route`, and does not merely round thicker walls.
bool is_detour(const std::vector<Cell>& longer, const std::vector<Cell>& route,
               const PictureReading& reading) {
  if (100 * longer.size() <= 103 * route.size()) return false;
  Grid taken(reading.floor.width(), reading.floor.height(), false);
  for (const Cell cell : route) GridBits::fill(taken, cell, true);
  // The next corridor begins one pixel beyond a wall's thickness.
  taken = dilated(taken, std::max(reading.corridor.usual / 2 + 1, reading.wall.usual));
  return !std::ranges::all_of(longer, [&](Cell cell) { return taken.is_open(cell); });
}

/// Whether each pair of ends is within `reach` of the other, either way round.
bool lie_together(const MazeEnds& a, const MazeEnds& b, int reach) {
  const auto holds = [&](const MazeEnds& ends, Cell cell) {
    const auto near = [&](Cell end) { return distance_between(end, cell) <= reach; };
    return near(ends.start) || std::ranges::any_of(ends.exits, near);
  };
  const auto within = [&](const MazeEnds& part, const MazeEnds& whole) {
    return holds(whole, part.start) &&
           std::ranges::all_of(part.exits, [&](Cell exit) { return holds(whole, exit); });
  };
  return within(a, b) && within(b, a);
}

Message hints_for(const MazeEnds& ends) {
  Message hints = concat(Hint::cell("from", ends.start));
  for (const Cell exit : ends.exits) hints += concat(' ', Hint::cell("to", exit));
  return hints;
}

class Verdict {
 public:
  Verdict(std::vector<WeighedReading> readings, const Request& request, const std::string& name)
      : readings_(std::move(readings)), request_(request), place_{name} {}

  WeighedReading reach() {
    keep_those_with_the_given_ends();
    drop_those_that_split_the_walls();
    check_shade();
    check_ends();
    check_regular();
    prefer_more_walls();
    check_rival_ends();
    check_sealing();
    check_doors();
    return std::move(readings_[0]);
  }

 private:
  [[nodiscard]] const PictureReading& best() const { return readings_[0].reading; }
  [[nodiscard]] bool ends_given() const { return request_.from || !request_.to.empty(); }

  /// What must go with a threshold to keep the floor's shade.
  [[nodiscard]] Message shade_hint() const {
    return best().rule.dark ? concat(' ', Hint::toggle("invert")) : Message();
  }

  /// An end on the dark picks a dark floor only if that is plausible anyway. Else it has missed a corridor.
  void keep_those_with_the_given_ends() {
    const auto misses = [&](const WeighedReading& weighed) {
      const auto blocked = [&](Cell end) { return !weighed.reading.floor.is_open(end); };
      return (request_.from && blocked(*request_.from)) || std::ranges::any_of(request_.to, blocked);
    };
    const auto fit = std::ranges::find_if_not(readings_, misses);
    const bool usual = fit != readings_.end() && !fit->reading.rule.dark &&
                       !fit->reading.rule.second_choice && best().rule.dark;
    if (fit == readings_.end() ||
        (!usual && !request_.options.invert && fit->weight < readings_[0].weight - least_lead)) {
      if (request_.from) check_open(*request_.from, best().floor, "the start");
      for (const Cell exit : request_.to) check_open(exit, best().floor, "the exit");
    }
    std::erase_if(readings_, misses);
  }

  /// A threshold far on the walls' side of the usual one may part them from nothing but a blacker border, or
  /// leave only their cores. A route that then crosses the usual walls shows it.
  void drop_those_that_split_the_walls() {
    while (best().rule.second_choice && !best().choices.empty()) {
      const auto usual = std::ranges::find_if(readings_, [&](const WeighedReading& other) {
        const FloorRule& rule = other.reading.rule;
        return !rule.second_choice && rule.dark == best().rule.dark &&
               rule.erased == FloorRule::Erased::nothing;
      });
      if (usual == readings_.end()) return;
      const PictureReading& walled = usual->reading;
      const auto level = [](const FloorRule& rule) {
        return rule.dark ? 255 - rule.threshold : rule.threshold;
      };
      if (2 * level(best().rule) > level(walled.rule) || usual->connected < 0.45 ||
          walled.wall.steadiness < 0.8 || 5 * walled.corridor.usual < 4 * walled.wall.usual)
        return;
      Grid floor = walled.floor;
      fill_marks(floor, best().marks, true);
      if (std::ranges::count_if(route_of(best()), [&](Cell cell) { return !floor.is_open(cell); }) < 2)
        return;
      readings_.erase(readings_.begin());
    }
  }

  /// What to add to have `reading` and no other.
  [[nodiscard]] static Message offer(const PictureReading& reading) {
    Message hints = reading.rule.dark ? concat(Hint::toggle("invert"), ' ') : Message();
    hints += reading.choices.empty() ? concat(Hint::cell("from"), ' ', Hint::cell("to"))
                                     : hints_for(reading.choices[0]);
    return hints;
  }

  /// The best reading with light and dark swapped, or null.
  [[nodiscard]] const WeighedReading* other_shade() const {
    const auto rival = std::ranges::find_if(
        readings_, [&](const WeighedReading& other) { return other.reading.rule.dark != best().rule.dark; });
    return rival == readings_.end() ? nullptr : &*rival;
  }

  void check_shade() const {
    const WeighedReading* rival = other_shade();
    if ((ends_given() && best().rule.evened) || rival == nullptr ||
        rival->weight <= readings_[0].weight - least_lead)
      return;
    if (!best().rule.dark && readings_[0].regular && !rival->regular) return;
    const PictureReading& light = best().rule.dark ? rival->reading : best();
    const PictureReading& dark = best().rule.dark ? best() : rival->reading;
    if (light.choices.empty() && dark.choices.empty()) return;
    throw Error(
        place_,
        concat("either shade of this picture could be the floor. If it is the light, give ",
               light.rule.evened ? Message() : concat(Hint::number("threshold", light.rule.threshold), ' '),
               offer(light), ". If it is the dark, give ", offer(dark), '.'));
  }

  void check_ends() const {
    const std::vector<MazeEnds>& choices = best().choices;
    if (choices.empty()) {
      Message cause = concat("the picture has ", counted(std::ssize(best().shown.marks), "coloured mark"),
                             " and ", counted(std::ssize(best().outline.gaps), "gap"),
                             " in its outer wall, where the ends should be two of either. Name them with ",
                             Hint::cell("from"), " and ", Hint::cell("to"), '.');
      const WeighedReading* rival = other_shade();
      if (rival != nullptr && rival->reading.choices.size() == 1 && rival->weight > readings_[0].weight - 2)
        cause += concat(" If the floor is the ", best().rule.dark ? "light" : "dark", ", give ",
                        offer(rival->reading), '.');
      throw Error(place_, cause);
    }
    if (choices.size() > 1) {
      const auto& shown = best().shown.choices;
      throw Error(place_, concat("the ends could be ", shown[0].rule, ", or ", shown[1].rule,
                                 ". For the first, give ", hints_for(choices[0]), ". For the second, give ",
                                 hints_for(choices[1]), '.'));
    }
    if (best().lost_walls()) {
      throw Error(place_,
                  "the picture is ruled into squares, and its walls cannot be told from the ruling. Draw "
                  "them thicker or darker than it.");
    }
  }

  /// Marks on plain walls are ends whatever the walls are like. Anything more is a guess, fit only for a
  /// maze.
  void check_regular() {
    const auto usual = std::ranges::find_if(
        readings_, [](const WeighedReading& other) { return other.reading.rule.is_usual(); });
    if (!readings_[0].regular && ends_given() && usual != readings_.end() &&
        usual->weight > readings_[0].weight - 1)
      std::swap(*usual, readings_[0]);
    const WeighedReading& first = readings_[0];
    const bool drawn = best().rule.is_usual() && !best().rule.evened && best().skips == 0;
    // Gaps alone are too little to go on where a picture had to be cleaned, and still falls apart.
    const bool in_pieces = best().marks.empty() && first.connected < 0.7 && !best().rule.is_usual();
    if ((first.regular && !in_pieces) || ends_given() || request_.options.threshold ||
        request_.options.invert)
      return;
    const Outline& outline = best().outline;
    const bool well_framed =
        outline.gaps.size() == 2 && outline.open_share < 0.1 && best().wall.steadiness >= 0.9;
    if (drawn && (well_framed || best().shown.marks.size() >= 2 || outline.kind == Outline::Kind::edge))
      return;
    throw Error(
        place_,
        concat(
            "the walls in this picture are too few or too ragged to show where its ends are. Name them with ",
            Hint::cell("from"), " and ", Hint::cell("to"), '.'));
  }

  /// If fainter ink can be wall too, and cuts off no floor, then a route across it is a route through a wall.
  void prefer_more_walls() {
    const std::int64_t area = readings_.size() > 1 ? area_of(best().floor) : 0;
    std::vector<Cell> route;
    for (WeighedReading& other : readings_) {
      const PictureReading& rival = other.reading;
      if (rival.rule.dark != best().rule.dark || rival.choices.size() != 1 || area_of(rival.floor) >= area ||
          other.weight < readings_[0].weight - 1.5 || other.connected < readings_[0].connected - 0.3) {
        continue;
      }
      if (route.empty()) route = route_of(best());
      const std::vector<Cell> other_route = route_of(rival);
      if (route.empty() || other_route.empty()) continue;
      if (rival.rule.is_usual() && other.regular) return std::swap(other, readings_[0]);
      if (!other.regular || !is_detour(other_route, route, best())) continue;
      const bool lines = rival.corridor.usual >= 2.5 * rival.wall.usual && rival.corridor.steadiness >= 0.6;
      if (lines) return std::swap(other, readings_[0]);
      // No threshold would give these readings back.
      if (rival.rule.evened || best().rule.evened || rival.rule.erased != best().rule.erased) continue;
      throw middle_shade(rival.rule, best().rule);
    }
  }

  [[nodiscard]] Error middle_shade(const FloorRule& as_wall, const FloorRule& as_floor) const {
    return {place_,
            concat("the picture has a middle shade that could be wall or floor. If it is wall, give ",
                   Hint::number("threshold", as_wall.threshold), shade_hint(), ". If it is floor, give ",
                   Hint::number("threshold", as_floor.threshold), shade_hint(), '.')};
  }

  /// That there is no route is in doubt if a threshold that is about as likely shows one.
  void check_sealing() const {
    for (const WeighedReading& other : readings_) {
      const PictureReading& rival = other.reading;
      if (rival.rule.dark != best().rule.dark || rival.rule.threshold == best().rule.threshold ||
          rival.rule.evened || best().rule.evened || !other.regular || rival.choices.size() != 1 ||
          other.weight < readings_[0].weight - least_lead || other.connected <= readings_[0].connected)
        continue;
      if (!route_of(best()).empty()) return;
      if (!route_of(rival).empty()) throw middle_shade(best().rule, rival.rule);
    }
  }

  /// Ends that move or vanish with the threshold are an accident of it.
  void check_rival_ends() const {
    if (ends_given()) return;
    const MazeEnds& ends = best().choices[0];
    const int reach = best().corridor.usual / 2 + best().wall.usual + 1;
    for (const WeighedReading& other : readings_) {
      const PictureReading& rival = other.reading;
      // A reading that has lost sight of a mark says nothing against one that sees it.
      const std::size_t marks = rival.shown.marks.size();
      if (rival.rule.dark != best().rule.dark || rival.choices.size() != 1 ||
          marks < best().shown.marks.size())
        continue;
      const bool sees_both = marks == 2 && best().shown.marks.size() < 2;
      const double lag = readings_[0].weight - other.weight;
      if (sees_both ? lag > 2 * least_lead_for_ends : lag > least_lead_for_ends || !other.regular) continue;
      const MazeEnds& others = rival.choices[0];
      if (lie_together(ends, others, reach)) continue;
      const auto on_floor = [&](Cell end) { return best().floor.is_open(end); };
      Message hints = hints_for(others);
      if (!on_floor(others.start) || !std::ranges::all_of(others.exits, on_floor)) {
        if (!sees_both || rival.rule.evened) continue;
        hints += concat(' ', Hint::number("threshold", rival.rule.threshold), shade_hint());
      }
      throw Error(place_,
                  concat("the ends depend on which faint strokes count. If they are ", ends.rule, ", give ",
                         hints_for(ends), ". If they are ",
                         others.rule == ends.rule ? "elsewhere" : others.rule, ", give ", hints, '.'));
    }
  }

  void check_doors() const {
    if (best().doubtful_doors.empty() || request_.options.threshold || best().rule.evened) return;
    const std::vector<Cell> route = route_of(best());
    for (const Cell door : best().doubtful_doors) {
      const auto passes = [&](Cell cell) {
        return distance_between(cell, door) <= best().corridor.usual / 8.0 + 1;
      };
      if (std::ranges::none_of(route, passes)) continue;
      throw Error(place_, concat("the only way through is by a crack in the wall at ", door,
                                 ". If that is a skip of the pen, there is no route. If it is a door, give ",
                                 Hint::number("threshold", best().rule.threshold), shade_hint(), '.'));
    }
  }

  std::vector<WeighedReading> readings_;
  const Request& request_;
  Place place_;
};

}  // namespace

WeighedReading choose_reading(std::vector<WeighedReading> readings, const Request& request,
                              const std::string& name) {
  return Verdict(std::move(readings), request, name).reach();
}

}  // namespace gridwalk::detail
