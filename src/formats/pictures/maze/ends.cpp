#include "formats/pictures/maze/ends.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <utility>

#include "formats/pictures/mask.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view by_marks = "the coloured marks";
constexpr std::string_view by_gaps = "the two gaps in the outer wall";
constexpr std::string_view by_both = "a coloured mark and the gaps in the outer wall";
constexpr std::string_view by_red = "only the green mark and the reddest";
constexpr std::string_view by_caller = "the cells given";

/// A mark as an end would see it.
struct PlacedMark {
  Cell middle;
  bool inside = false;
  bool green = false;
  /// Too small beside a corridor to be sure of.
  bool speck = false;
  bool stroke = false;
  bool doubtful = false;
  std::int64_t area = 0;
  Colour heart = {};
  /// The gap that it stands in or beside, if any, and whether it covers it.
  std::optional<Cell> gap = {};
  bool in_gap = false;
  /// How near a gap must be for that.
  double reach = 0;
};

PlacedMark place(const ColourMark& mark, const Outline& outline, int corridor) {
  std::vector<Cell> within = mark.cells;
  std::erase_if(within, [&](Cell cell) { return outline.margin.is_open(cell); });
  const std::int64_t extent = mark.extent();
  PlacedMark placed{.middle = middle_of(within.empty() ? mark.cells : within),
                    .inside = !within.empty(),
                    .green = mark.green,
                    .speck = 3 * extent < corridor,
                    .stroke = mark.is_stroke(),
                    .doubtful = mark.doubtful,
                    .area = std::ssize(mark.cells),
                    .heart = mark.heart};
  if (outline.gaps.empty()) return placed;
  const auto away = [&](Cell gap) { return distance_between(gap, placed.middle); };
  const Cell gap = *std::ranges::min_element(outline.gaps, {}, away);
  placed.in_gap = away(gap) < static_cast<double>(extent);
  placed.reach = 1.5 * corridor + (placed.inside ? 0 : static_cast<double>(extent));
  if (placed.in_gap || away(gap) <= placed.reach) placed.gap = gap;
  return placed;
}

MazeEnds between(const PlacedMark& first, const PlacedMark& second) {
  const bool swapped = first.green != second.green ? second.green
                                                   : std::pair(second.middle.y, second.middle.x) <
                                                         std::pair(first.middle.y, first.middle.x);
  return {(swapped ? second : first).middle, {(swapped ? first : second).middle}, by_marks};
}

/// A green mark outside one of two gaps, an arrow say, tells which is first.
MazeEnds between_gaps(std::vector<Cell> gaps, const std::vector<PlacedMark>& outside) {
  for (const PlacedMark& mark : outside) {
    if (mark.green && distance_between(mark.middle, gaps[1]) < distance_between(mark.middle, gaps[0]))
      std::swap(gaps[0], gaps[1]);
  }
  return {gaps[0], {gaps[1]}, by_gaps};
}

std::vector<MazeEnds> from_one_mark(const PlacedMark& mark, const std::vector<PlacedMark>& outside,
                                    std::vector<Cell> gaps) {
  const auto by_another_gap = [&](const PlacedMark& other) {
    return other.gap && other.gap != mark.gap && (other.green || !other.doubtful);
  };
  if (std::ranges::count_if(outside, by_another_gap) == 1) {
    const PlacedMark& other = *std::ranges::find_if(outside, by_another_gap);
    return {between(mark, other)};
  }
  // A second mark far from any gap is an end, or a thing that lies beside the maze.
  const bool paired = outside.size() == 1 && !outside[0].doubtful && !outside[0].gap && !gaps.empty() &&
                      std::max(mark.area, outside[0].area) < 4 * std::min(mark.area, outside[0].area);
  if (paired && gaps.size() > 2) return {between(mark, outside[0])};
  const std::vector<Cell> all = gaps;
  // A mark that stands in a gap, or just within one of several, does not leave by it.
  if (mark.gap && (mark.in_gap || gaps.size() > 1))
    std::erase_if(gaps, [&](Cell gap) {
      return gap == mark.gap || (all.size() > 2 && distance_between(gap, *mark.gap) < mark.reach);
    });
  if (gaps.empty()) return {};
  const MazeEnds out{mark.middle, gaps, by_both};
  if (paired) return {out, between(mark, outside[0])};
  if (all.size() != 2 || mark.in_gap || !(mark.speck || (mark.stroke && !mark.gap))) return {out};
  if (mark.speck && !mark.green) return {between_gaps(all, outside)};
  return {out, between_gaps(all, outside)};
}

/// Several exits are drawn alike. Among marks of other colours, which also differ from the green one in size
/// or lie against it, the reddest may be the only exit, and the rest a trail or the buttons of a window.
std::optional<MazeEnds> to_the_reddest(const std::vector<PlacedMark>& marks) {
  const PlacedMark& green = marks[0];
  const std::span others = std::span(marks).subspan(1);
  const auto is_alike = [&](const PlacedMark& mark) { return is_same_paint(mark.heart, others[0].heart); };
  const auto is_as_large = [&](const PlacedMark& mark) {
    return std::max(mark.area, green.area) < 3 * std::min(mark.area, green.area);
  };
  const auto is_beside = [&](const PlacedMark& mark) {
    return distance_between(mark.middle, green.middle) < 1.5 * std::sqrt(static_cast<double>(green.area));
  };
  if (std::ranges::all_of(others, is_alike) ||
      (std::ranges::all_of(others, is_as_large) && std::ranges::none_of(others, is_beside)))
    return std::nullopt;
  const auto rank = [&](const PlacedMark& mark) {
    return std::pair(is_as_large(mark), mark.heart.red - mark.heart.green - mark.heart.blue);
  };
  return MazeEnds{green.middle, {std::ranges::max_element(others, {}, rank)->middle}, by_red};
}

std::vector<MazeEnds> choices_among(const std::vector<PlacedMark>& inside,
                                    const std::vector<PlacedMark>& outside, const std::vector<Cell>& gaps) {
  if (inside.empty()) {
    if (gaps.size() == 2) return {between_gaps(gaps, outside)};
    if (outside.size() != 2 || !outside[0].gap || !outside[1].gap) return {};
    return {between(outside[0], outside[1])};
  }
  if (inside.size() == 1) return from_one_mark(inside[0], outside, gaps);
  if (inside.size() > 2 && std::ranges::count(inside, true, &PlacedMark::green) != 1) return {};
  MazeEnds marked{inside[0].middle, {}, by_marks};
  for (std::size_t i = 1; i < inside.size(); ++i) marked.exits.push_back(inside[i].middle);
  if (const std::optional<MazeEnds> red = to_the_reddest(inside)) return {marked, *red};
  // Where both are small, much the smaller may still be dirt.
  if (const auto [small, large] = std::ranges::minmax(inside, {}, &PlacedMark::area);
      inside.size() == 2 && small.speck && !small.green && 3 * small.area < large.area) {
    if (const auto alone = from_one_mark(large, outside, gaps); !alone.empty()) return {marked, alone[0]};
  }
  const auto stray = [](const PlacedMark& mark) { return mark.speck && !mark.gap; };
  const auto at_gaps =
      std::ranges::count_if(inside, [](const PlacedMark& mark) { return mark.gap.has_value(); });
  if (gaps.size() == 2 &&
      (inside.size() > 2 ? at_gaps == 2 : !inside[0].green && std::ranges::all_of(inside, stray)))
    return {marked, between_gaps(gaps, outside)};
  return {marked};
}

}  // namespace

bool is_frameless(const Outline& outline, const std::vector<ColourMark>& marks, int corridor,
                  const std::vector<Cell>& given_ends) {
  if (outline.kind != Outline::Kind::drawn) return false;
  const bool ends_given = !given_ends.empty();
  // A few obstacles may happen to enclose some ground.
  const auto far_outside = [&](const ColourMark& mark) {
    const PlacedMark placed = place(mark, outline, corridor);
    return !placed.inside && !placed.gap && !placed.doubtful;
  };
  const bool small = outline.inside < std::int64_t{8} * corridor * corridor;
  const bool loose = small || outline.open_share > 0.15;
  const auto on_open_ground = [&](Cell end) {
    const auto beside = [&](Cell gap) { return 2 * distance_between(gap, end) <= outline.widest_gap; };
    return outline.margin.is_open(end) && std::ranges::none_of(outline.gaps, beside);
  };
  const bool holds_ends = outline.open_share < 0.1 && std::ranges::none_of(given_ends, on_open_ground);
  if (!outline.gaps.empty() && ((ends_given && small && !holds_ends) ||
                                (loose && marks.size() >= 2 && std::ranges::any_of(marks, far_outside))))
    return true;
  // Walls that reach every edge leave no margin for an end to lie in.
  if (outline.widest_margin == 0 && std::ranges::any_of(given_ends, on_open_ground)) return true;
  const auto in_a_corner = [&](const ColourMark& mark) {
    return 3 * std::min(mark.least.x, outline.margin.width() - 1 - mark.most.x) < corridor &&
           3 * std::min(mark.least.y, outline.margin.height() - 1 - mark.most.y) < corridor;
  };
  const bool cornered = std::ranges::any_of(marks, in_a_corner);
  if (2 * outline.widest_margin > (cornered ? 7 : 3) * corridor) return false;
  if (!ends_given && marks.size() < 2) return outline.openings > 4 && outline.open_share > 0.15;
  if (outline.open_share > (outline.openings > 2 ? 0.1 : 0.2)) return true;
  return marks.size() >= 2 && std::ranges::any_of(marks, [&](const ColourMark& mark) {
           const PlacedMark placed = place(mark, outline, corridor);
           const bool by_a_door =
               placed.gap && outline.gaps.size() <= 2 && outline.open_share < (cornered ? 0.08 : 0.12);
           return !placed.inside && !placed.speck && !placed.stroke && !placed.doubtful && !by_a_door;
         });
}

ShownEnds find_ends(const Outline& outline, const std::vector<ColourMark>& marks, int corridor) {
  std::vector<PlacedMark> inside;
  std::vector<PlacedMark> outside;
  for (const ColourMark& mark : marks) {
    const PlacedMark placed = place(mark, outline, corridor);
    (placed.inside ? inside : outside).push_back(placed);
  }
  // A speck is no match for a real mark, if the ends can be found without it.
  std::int64_t largest = 0;
  for (const PlacedMark& mark : inside) largest = std::max(largest, mark.speck ? 0 : mark.area);
  const auto is_dirt = [&](const PlacedMark& mark) {
    return (mark.speck && 3 * mark.area < largest) || (mark.doubtful && 12 * mark.area < largest);
  };
  if (std::ssize(inside) - std::ranges::count_if(inside, is_dirt) + std::ssize(outline.gaps) > 1)
    std::erase_if(inside, is_dirt);
  if (const auto green = std::ranges::find(inside, true, &PlacedMark::green); green != inside.end())
    std::rotate(inside.begin(), green, green + 1);

  // A doubtful mark at one of two gaps says no more than an arrow outside it.
  const auto is_arrow = [&](const PlacedMark& mark) {
    return mark.doubtful && mark.gap && outline.gaps.size() == 2 &&
           (mark.stroke || mark.speck || mark.in_gap);
  };
  const bool side_by_side = inside.size() == 2 && inside[0].gap == inside[1].gap;
  if (!side_by_side &&
      std::ranges::all_of(inside, [](const PlacedMark& mark) { return mark.gap.has_value(); })) {
    std::ranges::copy_if(inside, std::back_inserter(outside), is_arrow);
    std::erase_if(inside, is_arrow);
  }
  std::vector<PlacedMark> sure = inside;
  std::erase_if(sure, [](const PlacedMark& mark) { return mark.doubtful; });

  const auto is_like_the_sure_one = [&](const PlacedMark& mark) {
    return sure.size() == 1 && mark.green != sure[0].green && 2 * mark.area > sure[0].area;
  };
  std::erase_if(inside, [&](const PlacedMark& mark) {
    return mark.doubtful && ((mark.speck && !is_like_the_sure_one(mark)) || sure.size() >= 2);
  });
  ShownEnds shown{choices_among(sure, outside, outline.gaps), {}};
  if (inside.size() > sure.size() && inside.size() <= 2 && shown.choices.size() < 2) {
    const std::vector<MazeEnds> with_all = choices_among(inside, outside, outline.gaps);
    if (!with_all.empty()) shown.choices.insert(shown.choices.begin(), with_all[0]);
  }
  for (const PlacedMark& mark : inside) shown.marks.push_back(mark.middle);
  return shown;
}

std::vector<MazeEnds> complete_ends(std::optional<Cell> from, const std::vector<Cell>& to,
                                    const ShownEnds& shown, const Outline& outline) {
  if (from && !to.empty()) return {{*from, to, by_caller}};
  if (!from && to.empty()) return shown.choices;
  std::vector<MazeEnds> choices;
  const auto farther = [](Cell from_cell, Cell a, Cell b) {
    return distance_between(from_cell, a) < distance_between(from_cell, b) ? b : a;
  };
  for (const MazeEnds& ends : shown.choices) {
    if (from) {
      const bool swapped = ends.exits.size() == 1 &&
                           distance_between(*from, ends.exits[0]) < distance_between(*from, ends.start);
      choices.push_back({*from, swapped ? std::vector{ends.start} : ends.exits, by_caller});
    } else if (ends.exits.size() == 1 || ends.rule == by_both) {
      choices.push_back(
          {ends.exits.size() == 1 ? farther(to[0], ends.start, ends.exits[0]) : ends.start, to, by_caller});
    }
  }
  if (shown.choices.empty() && shown.marks.size() <= 1) {
    const std::vector<Cell>& others = shown.marks.empty() ? outline.gaps : shown.marks;
    if (from) choices.push_back({*from, others, by_caller});
    if (!from && others.size() == 1) choices.push_back({others[0], to, by_caller});
  }
  for (MazeEnds& ends : choices) std::erase(ends.exits, from.value_or(Cell{-1, -1}));
  std::erase_if(choices, [](const MazeEnds& ends) { return ends.exits.empty(); });
  return choices;
}

}  // namespace gridwalk::detail
