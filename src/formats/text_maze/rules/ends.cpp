// The rules that take ends from like marks and from gaps in the frame. In wall art an end in the frame is the
// cell just inside it.

#include <utility>

#include "core/messages/message.hpp"
#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

bool is_given(const Reading& reading, Cell cell, Role role) {
  const Request& request = reading.request;
  if (!request.needs_ends) return false;
  return role == Role::start
             ? request.from == reading.in_map(cell)
             : std::find(request.to.begin(), request.to.end(), reading.in_map(cell)) != request.to.end();
}

/// Whether a note's two numbers could mean this gap: either way round, and counted from 0 or from 1.
bool could_mean(const Reading& reading, Cell noted, const Gap& gap) {
  return std::any_of(gap.begin(), gap.end(), [&](Cell part) {
    const auto [x, y] = reading.in_map(part);
    return noted == Cell{x, y} || noted == Cell{y, x} || noted == Cell{x + 1, y + 1} ||
           noted == Cell{y + 1, x + 1};
  });
}

}  // namespace

/// Gaps are no ends where the file has numbers that may give others.
void rule::look_for_gaps(Reading& reading) {
  const Table& table = reading.table;
  reading.frame =
      reading.in_art ? Box{0, 0, table.width() - 1, table.height() - 1} : find_frame(table, reading.legend);
  if (!reading.frame || reading.layout.has_other_numbers || reading.layout.is_cub3d) return;
  std::vector<Gap>& found = reading.gaps;
  found = find_gaps(table, reading.legend, *reading.frame);
  if (found.empty()) return;
  const NotedEnds noted = find_noted_ends(reading.layout);
  const auto means = [&](std::optional<Cell> end, const Gap& gap) {
    return end && could_mean(reading, *end, gap);
  };
  const auto is_elsewhere = [&](std::optional<Cell> end) {
    const auto is_mark = [&](SymbolId id) { return table[id].count <= 2 && means(end, {table[id].first}); };
    const std::vector<SymbolId> used = table.used();
    return end && std::none_of(found.begin(), found.end(), [&](const Gap& gap) { return means(end, gap); }) &&
           std::none_of(used.begin(), used.end(), is_mark);
  };
  if (is_elsewhere(noted.start) || is_elsewhere(noted.exit)) found.clear();
  if (found.size() == 2 && means(noted.start, found[1]) && !means(noted.start, found[0]))
    std::swap(found[0], found[1]);
}

/// Of two like marks and no others, the first is the start, unless the user has given one for the other end.
void rule::like_marks(Reading& reading) {
  const ReadOptions& options = reading.request.options;
  const bool named = !options.start.empty() && options.start == options.exit;
  const bool two_starts = reading.starts.size() == 2 && reading.exits.empty() && !reading.layout.is_cub3d;
  const bool two_exits = reading.exits.size() == 2 && reading.starts.empty() && !reading.request.from;
  if (!(two_starts || two_exits) || (!reading.gaps.empty() && !named)) return;
  std::vector<Cell> pair = two_starts ? reading.starts : reading.exits;
  if (is_given(reading, pair[1], Role::start) || is_given(reading, pair[0], Role::exit))
    std::swap(pair[0], pair[1]);
  reading.starts = {pair[0]};
  reading.exits = {pair[1]};
}

void rule::gaps(Reading& reading) {
  const auto holds_given = [&](const Gap& gap, Role role) {
    return std::any_of(gap.begin(), gap.end(), [&](Cell cell) { return is_given(reading, cell, role); });
  };
  std::vector<Gap> free = reading.gaps;
  if (reading.starts.empty() && !(reading.request.needs_ends && reading.request.from)) {
    if (free.size() != 1 && (free.size() != 2 || !reading.exits.empty())) return;
    if (free.size() == 2 && holds_given(free[0], Role::exit)) std::swap(free[0], free[1]);
    reading.starts = {free[0][0]};
    free.erase(free.begin());
  }
  if (!reading.exits.empty()) return;
  for (const Gap& gap : free) {
    if (!holds_given(gap, Role::start)) reading.exits.insert(reading.exits.end(), gap.begin(), gap.end());
  }
}

void rule::check_ends(Reading& reading) {
  const Table& table = reading.table;
  const Request& request = reading.request;
  const std::vector<Cell>& starts = reading.starts;
  const std::vector<Gap>& found = reading.gaps;
  if (!request.needs_ends) return;
  const bool lacks_exit = reading.exits.empty() && request.to.empty();
  if (!request.from && starts.size() > 1) {
    const Place first = table.place(starts[0]);
    throw Error(table.place(starts[1]), concat("a second start ", quote(reading.name(table.at(starts[1]))),
                                               "; the first is at ", first.line, ':', first.column,
                                               ". Keep one, or choose with ", Hint::cell("from"), '.'));
  }
  if (!request.from && starts.empty()) {
    throw Error(
        table.place(found.empty() ? Cell{} : found[0][0]),
        concat(found.empty() ? "the maze shows no start"
                             : concat("any of the ", found.size(), " gaps in the frame could be the start"),
               ". Mark one with S, name its character with ", Hint::name("start"), ", or give ",
               Hint::cell("from"),
               lacks_exit && found.empty() ? concat(" and ", Hint::cell("to")) : Message(), '.'));
  }
  if (!lacks_exit) return;
  // Where the format fixes the marks, an E would be none.
  throw Error(table.place(starts.empty() ? Cell{} : starts[0]),
              reading.knows_marks && reading.knows_terrain
                  ? concat("the maze shows no exit. Name its character with ", Hint::name("exit"),
                           ", or give ", Hint::cell("to"), '.')
                  : concat("the maze shows no exit. Mark one with E, name its character with ",
                           Hint::name("exit"), ", or give ", Hint::cell("to"), '.'));
}

}  // namespace gridwalk::detail::text_maze
