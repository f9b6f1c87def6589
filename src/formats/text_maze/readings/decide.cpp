// Answers only if the plausible readings agree. Three things may be in doubt: which symbol is the wall, where
// the ends are, and whether the symbols that are left over are wall or floor. A refusal offers whole
// readings, the likeliest first, and tries the options for each before it gives them.

#include <algorithm>
#include <tuple>

#include "formats/text/number.hpp"
#include "formats/text_maze/readings/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// More kinds of leftover symbol than this are a legend that was not understood.
constexpr std::size_t most_kinds_of_thing = 6;

/// The options that choose `reading`, each after a space: those for its walls or for its ends, and the others
/// too if the file is still in doubt when it is read with the first.
Message options_for(const Drawing& drawing, const Reading& reading, bool are_walls_in_doubt) {
  const Request& asked = drawing.request;
  Request tried = asked;
  Message walls;
  for (const SymbolId id : with_role(drawing.table, reading.legend, Role::wall)) {
    walls += concat(' ', Hint::text("wall", drawing.table[id].name));
    if (are_walls_in_doubt) tried.options.wall.push_back(drawing.table[id].name);
  }
  if (!asked.needs_ends || !has_both_ends(drawing, reading))
    return concat(drawing.layout.needed_option, walls);

  const SolvedReading answer = reading.answer ? *reading.answer : solve(drawing, reading);
  Message ends = asked.from ? Message() : concat(' ', Hint::cell("from", answer.start));
  if (asked.to.empty()) ends += concat(' ', Hint::cell("to", answer.exit));
  if (!are_walls_in_doubt) tried = {asked.options, true, answer.start, {answer.exit}};
  const Drawing again{drawing.layout, drawing.table, tried, drawing.in_art, drawing.box};
  const std::vector<Reading> then = plausible_readings(again);
  const bool is_settled = then.size() == 1 && left_over(again, then[0]).empty() &&
                          has_both_ends(again, then[0]) &&
                          (!are_walls_in_doubt || ends_of(again, then[0]) == ends_of(drawing, reading));
  return concat(drawing.layout.needed_option, !is_settled          ? concat(walls, ends)
                                              : are_walls_in_doubt ? walls
                                                                   : ends);
}

/// How to give the ends that a reading lacks, after a space.
Message missing_options(const Drawing& drawing, const Reading& reading) {
  const bool has_start = drawing.request.from || reading.start.is_single;
  const bool lacks_both = reading.gaps.empty() && ends_of(drawing, reading).empty();
  return concat(drawing.layout.needed_option, ' ', Hint::cell(has_start ? "to" : "from"),
                lacks_both ? concat(" and ", Hint::cell("to")) : Message(), ", or name its character with ",
                Hint::name(has_start ? "exit" : "start"), '.');
}

/// What a refusal adds where the maze lacks an end as well.
Message and_its_ends(const Drawing& drawing, const Reading& reading) {
  if (!drawing.request.needs_ends || has_both_ends(drawing, reading)) return {};
  return concat(" An end is missing too, so give", missing_options(drawing, reading));
}

Error missing_end(const Drawing& drawing, const Reading& reading) {
  const Table& table = drawing.table;
  const std::vector<Cell>& starts = reading.start.cells;
  const bool has_start = drawing.request.from || reading.start.is_single;
  if (!has_start && starts.size() > 1)
    return second_start(table.place(starts[1]), table.place(starts[0]), table[table.at(starts[1])].name);
  const std::size_t gaps = has_start ? 0 : reading.gaps.size();
  const Cell cell = !starts.empty() ? starts[0] : gaps > 0 ? reading.gaps[0][0] : Cell{};
  const std::string cause = gaps > 1 ? concat("any of the ", gaps, " gaps in the frame could be the start")
                                     : concat("the maze shows no ", has_start ? "exit" : "start");
  return {table.place(cell), concat(cause, ". Give", missing_options(drawing, reading))};
}

/// The fault of leftover symbols, which could be wall or floor.
Error unexplained(const Drawing& drawing, const Reading& reading) {
  const Table& table = drawing.table;
  const TextLayout& layout = drawing.layout;
  if (const auto tab = table.find("\t"))
    return {table.place(table[*tab].first), "a tab, which could stand for any number of cells. Use spaces."};
  const Symbols things = left_over(drawing, reading);
  const Symbol& first = table[things[0]];
  Message message = concat("cannot tell what ", quote(first.name), " is.");
  const auto offer = [&](bool applies, const char* words, const Message& options) {
    if (applies) message += concat(' ', words, options, '.');
  };
  // A room has nine kinds of cell: four corners, four sides and its inside.
  const auto is_hex = [&](SymbolId id) {
    return is_among(table[id].name, "0 1 2 3 4 5 6 7 8 9 a b c d e f 10 11 12 13 14 15");
  };
  const bool is_text = layout.no_data.empty() && !layout.is_array;
  offer(is_text && table.all(is_hex) && table.where(is_hex).size() >= 9,
        "If each digit is the four walls of a cell, say ", Hint::choice("read_as", "wall-bits"));
  offer(may_be_tiles(drawing), "If -1 is an empty tile, as Tiled writes it, say ",
        Hint::choice("read_as", "tiles"));

  const bool lacks_exit = drawing.request.from && drawing.request.to.empty() && reading.exit.cells.empty();
  offer(lacks_exit && things.size() == 1 && first.count == 1, "For the exit, say ",
        Hint::text("exit", first.name));

  Reading walled = reading;
  walled.legend.assign(things, Role::wall);
  walled.answer.reset();
  const bool has_walls = !with_role(table, reading.legend, Role::wall).empty();
  const bool is_wall_likelier =
      !has_walls || (first.leaning > 1 && (!has_both_ends(drawing, walled) || solve(drawing, walled).steps));
  const Message as_wall =
      things.size() <= most_kinds_of_thing ? options_for(drawing, walled, true) : Message();
  offer(!as_wall.empty() && is_wall_likelier, "For a wall, say", as_wall);
  offer(has_walls, "For floor, say", options_for(drawing, reading, true));
  offer(!has_walls, "For floor, route and field take ", Hint::text("cost", first.name + "=1"));
  offer(!as_wall.empty() && !is_wall_likelier, "For a wall, say", as_wall);
  message += and_its_ends(drawing, reading);
  offer(to_number(first.name).has_value(), "If the numbers are costs, route and field read them with ",
        Hint::toggle("weights"));
  const bool may_be_title =
      is_text && !drawing.in_art && !layout.is_list && drawing.request.options.first_line == 0;
  if (may_be_title && layout.rows.size() > 2 && std::ranges::count(table.row(0), things[0]) == first.count)
    offer(true, "If this line is a title, say ", line_hint("first_line", layout.rows[1].line));
  return {table.place(first.first), message};
}

/// A walk along one reading's floor is along the other's walls, so they agree only if it has no cell of
/// either.
void require_one_wall(const Drawing& drawing, const std::vector<Reading>& readings) {
  const Table& table = drawing.table;
  const Reading& best = readings.front();
  const auto rival =
      std::ranges::find_if(readings, [&](const Reading& reading) { return reading.wall != best.wall; });
  if (rival == readings.end()) return;
  if (const std::optional<Cell> given = best.given) {
    const Reading& open = table.at(*given) == best.floor ? best : *rival;
    throw table.fault(*given, drawing.request.from == given ? "the start " : "the exit ", *given,
                      " is in a wall, ", quote(table[open.floor].name), ". If the wall is ",
                      quote(table[open.wall].name), " instead, say", options_for(drawing, open, true), '.',
                      and_its_ends(drawing, open));
  }
  // Where ends are missing, those that the user then gives will show which is the floor.
  const auto is_no_walk = [](const Reading& each) { return each.answer->steps <= 1; };
  const bool are_solved =
      std::ranges::all_of(readings, [](const Reading& each) { return each.answer.has_value(); });
  if (drawing.request.needs_ends && (!are_solved || std::ranges::all_of(readings, is_no_walk))) return;
  const auto [first, second] =
      rival->has_route() && !best.has_route() ? std::tie(*rival, best) : std::tie(best, *rival);
  throw table.fault(table[first.wall].first, "either ", quote(table[first.wall].name), " or ",
                    quote(table[first.floor].name), " could be the wall. Say which, with",
                    options_for(drawing, first, true), " or", options_for(drawing, second, true), '.');
}

/// The message for no route names the ends too, so they must agree even then.
void require_same_ends(const Drawing& drawing, const std::vector<Reading>& readings) {
  Message message = "the ends can be read in more than one way.";
  std::vector<SolvedReading> answers;
  for (const Reading& reading : readings) {
    const SolvedReading& answer = *reading.answer;
    const auto agrees = [&](const SolvedReading& other) {
      return other.steps == answer.steps && same_ends(other, answer);
    };
    if (std::ranges::any_of(answers, agrees)) continue;
    const auto name = [](const End& end, bool is_given, Cell cell) {
      return end.kind == End::Kind::mark && !is_given ? quote(end.name) : concat(cell);
    };
    message += concat(answers.empty() ? " For " : "; for ",
                      name(reading.start, drawing.request.from.has_value(), answer.start), " to ",
                      name(reading.exit, !drawing.request.to.empty(), answer.exit), ", say",
                      options_for(drawing, reading, false));
    answers.push_back(answer);
  }
  const Cell start = readings[0].start.cells.empty() ? Cell{} : readings[0].start.cells[0];
  if (answers.size() > 1) throw drawing.table.fault(start, message, '.');
}

/// Whether the leftover symbols are a few things inside a maze. On its edge they could be a title.
bool has_few_things(const Drawing& drawing, const Symbols& things) {
  std::int64_t cells = 0;
  for (const SymbolId id : things) cells += drawing.table[id].count;
  const CellBox around = box_around(drawing.table, things);
  return drawing.box.inside().contains({around.left, around.top}) &&
         drawing.box.inside().contains({around.right, around.bottom}) &&
         things.size() <= most_kinds_of_thing && drawing.is_sparse(cells) && !drawing.in_art &&
         !drawing.table.find("\t");
}

}  // namespace

Reading decide(const Drawing& drawing) {
  const std::vector<Reading> readings = plausible_readings(drawing);
  require_one_wall(drawing, readings);
  Reading best = readings.front();
  if (!drawing.request.needs_ends) {
    // No question is asked yet, so an end that is in doubt is left out.
    for (const Reading& rival : readings) {
      if (!left_over(drawing, rival).empty()) throw unexplained(drawing, rival);
      if (!rival.start.cells.empty() && rival.start.cells != readings[0].start.cells) best.start = {};
      if (!rival.exit.cells.empty() && rival.exit.cells != readings[0].exit.cells) best.exit = {};
    }
    return best;
  }
  for (const Reading& reading : readings) {
    if (has_both_ends(drawing, reading)) continue;
    throw left_over(drawing, reading).empty() ? missing_end(drawing, reading) : unexplained(drawing, reading);
  }
  const Symbols things = left_over(drawing, best);
  // Among other strange symbols, two alike may as well be doors as ends.
  const bool are_ends_doubtful = best.has_like_marks() && !best.start.is_named && !drawing.request.from;
  if (!things.empty() && (are_ends_doubtful || !has_few_things(drawing, things)))
    throw unexplained(drawing, best);
  if (readings.size() > 1) require_same_ends(drawing, readings);
  if (things.empty()) return best;

  // Things such as coins or enemies are no doubt if the fewest steps are the same whether they are wall or
  // floor. As walls, they give a route that is right either way.
  const std::optional<std::int64_t> through = solve(drawing, best).steps;
  best.legend.assign(things, Role::wall);
  if (!through || through != solve(drawing, best).steps) throw unexplained(drawing, readings.front());
  best.warnings.emplace_back(concat(drawing.table.place(drawing.table[things[0]].first), ": ",
                                    names_of(drawing.table, things),
                                    " could be wall or floor, and is read as wall. The fewest steps "
                                    "north, south, west and east are the same either way."));
  return best;
}

}  // namespace gridwalk::detail::text_maze
