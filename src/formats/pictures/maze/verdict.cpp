// The readings that score close to the best are solved, and the best is the answer only if they all go the
// same way. If not, options are added to the request one by one until each answer is the only one left, so a
// refusal offers only advice that has been tried.

#include "formats/pictures/maze/verdict.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/agreement.hpp"
#include "formats/pictures/maze/bridges.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {
namespace {

/// More than this many choices would not be read.
constexpr std::size_t most_answers_offered = 3;

/// "No route" must lead any other floor's route by this much.
constexpr double no_route_lead = 5;

/// What each of `picture_kinds` asks for.
constexpr std::array<std::string_view, picture_kinds.size()> kind_meanings{
    "a light floor", "a margin round the maze", "a corridor round the outside",
    "every line and break just as drawn", "the likeliest walls"};

bool is_allowed(const Enclosure& walls, const ReadOptions& options) {
  const FloorRule& rule = walls.floor->rule;
  if (options.invert ? !rule.dark : rule.dark && (options.threshold || options.read_as == "dark-walls"))
    return false;
  if (options.threshold && (rule.threshold != options.threshold || !rule.treatment.empty())) return false;
  if (options.read_as == (walls.has_margin() ? "unframed" : "framed")) return false;
  return options.read_as != "as-drawn" || (walls.skips == 0 && rule.erased.empty());
}

/// Whether `rival` has a route where `best` has none, because it takes the same floor more plainly, or takes
/// another that is not far behind. Few mazes are drawn without a route.
bool is_plainer(const PictureReading& rival, const PictureReading& best) {
  const int corridor = best.walls->floor->corridor.usual;
  const bool is_near = rival.walls->floor == best.walls->floor || rival.score >= best.score - no_route_lead;
  return rival.joined && !best.joined && is_near && rival.rule == best.rule &&
         distance_between(*rival.start, *best.start) <= corridor &&
         distance_between(rival.exits[0], best.exits[0]) <= corridor;
}

/// The best reading, and then the others with ends that it cannot rule out.
std::vector<PictureReading> plausible_readings(const std::vector<Enclosure>& all, const Request& request) {
  std::vector<PictureReading> readings;
  for (const Enclosure& walls : all) {
    if (is_allowed(walls, request.options)) add_readings(readings, walls, request);
  }
  if (readings.empty()) return {};
  const PictureReading& best = readings[0];
  if (!best.start || request.options.read_as == "likeliest") return {best};
  std::vector<PictureReading> plausible;
  for (bool contradicted = false; const PictureReading& rival : readings) {
    const auto is_same = [&](const PictureReading& other) {
      return other.walls == rival.walls && other.start == rival.start && other.exits == rival.exits;
    };
    if (!rival.start) continue;
    const bool plainer = is_plainer(rival, best) && !std::exchange(contradicted, true);
    const bool close = rival.score >= best.score - plausible_within;
    if ((close || plainer) && std::ranges::none_of(plausible, is_same)) plausible.push_back(rival);
  }
  if (request.options.threshold || request.options.read_as == "as-drawn") return plausible;
  for (const PictureReading& reading : std::vector(plausible)) {
    // A crack casts no doubt on a floor that has none.
    if (reading.walls->floor != best.walls->floor) continue;
    for (const Doubt& doubt : reading.walls->doubts) plausible.emplace_back(reading).shut = &doubt;
  }
  return plausible;
}

struct Solution {
  PictureReading reading;
  /// The part of its route that is within the outer wall, exit first. Empty if it has none.
  std::vector<Cell> route = shortest_walk(reading.usable_floor(), *reading.start, reading.exits);

  explicit Solution(PictureReading of) : reading(std::move(of)) {
    std::erase_if(route, [&](Cell cell) { return reading.walls->outline.margin.is_open(cell); });
  }
  [[nodiscard]] const FloorPlan& floor() const { return *reading.walls->floor; }
  [[nodiscard]] RouteEnds ends() const {
    return route.empty() ? RouteEnds{*reading.start, reading.exits[0]}
                         : RouteEnds{route.back(), route.front()};
  }
};

/// Two ends are one within a corridor and a half, as a mark and the gap that it stands by are, unless that is
/// a third of the way.
bool have_same_ends(const Solution& a, const Solution& b) {
  int slack = 3 + static_cast<int>(std::max(a.route.size(), b.route.size()) / 3);
  for (const FloorPlan* floor : {&a.floor(), &b.floor()})
    slack = std::min(slack, 3 * floor->corridor.usual / 2 + floor->wall.usual / 2);
  return same_ends(a.ends(), b.ends(), slack);
}

/// Whether they have the same ends, and are about as long, or the shorter route could be followed on the
/// other's floor too. The other is then longer only because thicker walls keep it from the corners.
bool agree(const Solution& a, const Solution& b) {
  if (a.route.empty() || b.route.empty()) return a.route.empty() && b.route.empty();
  if (!have_same_ends(a, b)) return false;
  const auto& [shorter, longer] = a.route.size() <= b.route.size() ? std::tie(a, b) : std::tie(b, a);
  if (100 * longer.route.size() <= 103 * shorter.route.size()) return true;
  // With light and dark swapped, a route runs beside the other all the way.
  if (a.floor().rule.dark != b.floor().rule.dark) return false;
  const FloorPlan& floor = longer.floor();
  Grid way(floor.pixels.width(), floor.pixels.height(), false);
  fill_cells(way, {longer.route.front(), longer.route.back()}, true);
  way = dilated(std::move(way), floor.corridor.usual);
  fill_cells(way, shorter.route, true);
  const int corridor = std::min(floor.corridor.usual, shorter.floor().corridor.usual);
  // The next corridor begins one pixel beyond a wall's thickness.
  way = dilated(std::move(way), std::max(corridor / 2 + 1, floor.wall.usual));
  way = difference(std::move(way), complement(longer.reading.usable_floor()));
  return !shortest_walk(way, longer.route.back(), {longer.route[0]}).empty();
}

/// A solution for each different answer among the plausible readings, best first.
std::vector<Solution> different_answers(const std::vector<PictureReading>& readings) {
  std::vector<Solution> different;
  for (std::size_t i = 0; i < readings.size() && different.size() < most_answers_offered; ++i) {
    Solution solution(readings[i]);
    // The one side of a mark that is left open may lead nowhere.
    if (solution.route.empty() && readings[i].shut != nullptr && readings[i].shut->hidden) continue;
    if (std::ranges::none_of(different, [&](const Solution& other) { return agree(other, solution); }))
      different.push_back(std::move(solution));
  }
  return different;
}

/// Adds to `request` an option that `wanted` fits and `rival` does not. Returns what it means and how to give
/// it, or nothing if there is none left.
std::pair<std::string, Message> rule_out(const Solution& rival, const Solution& wanted, Request& request) {
  const PictureReading& reading = wanted.reading;
  if (!have_same_ends(wanted, rival) && (!request.from || request.to.empty())) {
    request.from = reading.start, request.to = reading.exits;
    Message hints = Hint::cell("from", reading.start);
    for (const Cell exit : reading.exits) hints += concat(' ', Hint::cell("to", exit));
    return {concat(reading.rule, " as the ends"), hints};
  }
  const FloorRule& rule = reading.walls->floor->rule;
  if (rule.dark && !std::exchange(request.options.invert, true))
    return {"a dark floor", Hint::toggle("invert")};
  const Enclosure& other = *rival.reading.walls;
  ReadOptions options = request.options;
  options.threshold = rule.threshold;
  const auto adopt = [&] {
    const bool parts = !is_allowed(other, options) || options.read_as == "likeliest";
    return parts && is_allowed(*reading.walls, options) && (request.options = options, true);
  };
  if (rule.dark == other.floor->rule.dark && options.read_as != "likeliest" && adopt())
    return {concat("walls that end at grey level ", rule.threshold),
            Hint::number("threshold", rule.threshold)};
  for (std::size_t i = 0; i < picture_kinds.size() && request.options.read_as.empty(); ++i) {
    options = request.options, options.read_as = picture_kinds[i];
    if (adopt()) return {std::string(kind_meanings[i]), Hint::choice("read_as", options.read_as)};
  }
  return {};
}

/// What to say of `wanted`, to follow "For".
Message advice_for(const Solution& wanted, const std::vector<Enclosure>& all, Request request) {
  if (const Doubt* doubt = wanted.reading.shut)
    return doubt->hidden ? "a wall under a mark, draw the mark smaller"
                         : "a crack as a skip of the pen, there is no way through it";
  std::string meanings;
  Message hints;
  for (std::vector<PictureReading> readings;
       !(readings = plausible_readings(all, request)).empty() && readings[0].start;) {
    std::vector<Solution> rivals = different_answers(readings);
    std::erase_if(rivals, [&](const Solution& other) { return agree(other, wanted); });
    if (rivals.empty()) return concat(meanings, ", say", hints);
    const auto [meaning, hint] = rule_out(rivals[0], wanted, request);
    if (meaning.empty()) break;
    meanings += (meanings.empty() ? "" : " and ") + meaning;
    hints += concat(' ', hint);
  }
  return "another, draw the doubtful walls more clearly";
}

[[noreturn]] void refuse_without_ends(const Enclosure& walls, const Request& request, const Place& place) {
  const auto check = [&](Cell end, std::string_view role) {
    if (!on_corridor(walls, end)) check_open(end, walls.open, role);
  };
  if (request.from) check(*request.from, "the start");
  for (const Cell exit : request.to) check(exit, "the exit");
  const std::int64_t marks = std::ranges::count(walls.floor->marks, false, &DrawnMark::ink);
  const std::int64_t gaps = std::ssize(walls.outline.gaps);
  throw Error(place, concat("the picture has ", counted(marks, "coloured mark"), " and ",
                            counted(gaps, "gap"), " in its outer wall, ",
                            marks == 2 || gaps == 2 ? "but is too unclear to be sure that they are the ends"
                                                    : "where the ends should be two of either",
                            ". Name them with ", Hint::cell("from"), " and ", Hint::cell("to"), '.'));
}

}  // namespace

PictureReading choose_reading(const std::vector<Enclosure>& walls, const Request& request,
                              const std::string& name) {
  const std::vector<PictureReading> readings = plausible_readings(walls, request);
  if (readings.empty())
    throw Error({name}, concat("the picture has no outer wall round its ends. Leave out ",
                               Hint::name("read_as"), '.'));
  const PictureReading& best = readings[0];
  if (!best.start) refuse_without_ends(*best.walls, request, {name});
  const auto different = readings.size() > 1 ? different_answers(readings) : std::vector<Solution>();
  const bool told = request.options.threshold || is_among(request.options.read_as, "as-drawn likeliest");
  if (different.size() < 2 && (told || !may_be_bridged(best))) return best;
  const Hint likeliest = Hint::choice("read_as", "likeliest");
  if (different.size() < 2)
    throw Error({name},
                concat("some lines in this picture may be the sides of bridges or the ruling of squared "
                       "paper, which cannot be read. If they are all walls, say ",
                       likeliest, '.'));
  Message advice = advice_for(different[0], walls, request);
  if (advice.hints().empty()) advice = concat("the likeliest walls, say ", likeliest);
  for (std::size_t i = 1; i < different.size(); ++i) {
    const Message more = advice_for(different[i], walls, request);
    if (i == 1 || !more.hints().empty()) advice += concat("; for ", more);
  }
  throw Error({name}, concat("this picture can be read in more than one way. For ", advice, '.'));
}

}  // namespace gridwalk::detail
