// The stages of reading a text maze: its layout, a table of symbols, the wall art that they may draw, and a
// reading of what they mean.

#include "formats/text_maze/text_maze.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/all_cells.hpp"
#include "core/messages/message.hpp"
#include "formats/text_maze/marked_form.hpp"
#include "formats/text_maze/readings/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// A document with the reading's floor, ends and findings. `kind` is the first finding.
Document document_of(const Drawing& drawing, const Reading& reading, const std::string& kind) {
  const TextLayout& layout = drawing.layout;
  const Request& request = drawing.request;
  Document document = document_of(floor_of(drawing, reading), drawing.table, reading.legend, request.options,
                                  kind, drawing.in_art);
  document.warnings = reading.warnings;
  Map& map = document.map;
  const End& start = reading.start;
  const End& exit = reading.exit;
  if (start.is_single) map.start = drawing.in_map(start.cells[0]);
  for (const Cell cell : exit.cells) map.exits.push_back(drawing.in_map(cell));

  std::vector<Message>& findings = document.findings;
  if (map.start && !request.from)
    findings.emplace_back(concat("start: ", start.describe(), " at ", *map.start));
  if (!map.exits.empty() && request.to.empty())
    findings.emplace_back(concat("exit: ", exit.describe(), " at ", map.exits[0],
                                 map.exits.size() > 1 ? concat(" and ", map.exits.size() - 1, " more") : ""));
  findings.emplace_back(
      concat("rows: lines ", layout.rows.front().line + 1, " to ", layout.rows.back().line + 1,
             layout.is_list ? ", as lists or strings" : "",
             layout.header ? concat(", below a header on line ", layout.header->place.line) : ""));
  if (!reading.dialect.empty()) findings.emplace_back(concat("legend: that of ", reading.dialect));
  for (const auto& [name, points, times, needs_route] : reading.features) {
    if (times > 0 && (!needs_route || reading.has_route()))
      findings.emplace_back(concat("evidence: ", name, points > 0 ? " +" : " ", points * times));
  }

  // A is also the French for the arrival, and beside another start's letter S may be the way out. It is in
  // Portuguese and Spanish, where E is the way in, and so is apt to be on the left.
  const bool may_be_entrance = reading.frame && start.is_single && same_word(exit.name, "E") &&
                               exit.cells[0].x == drawing.box.left && start.cells[0].x == drawing.box.right;
  const bool is_customary = start.use == Mark::start && !may_be_entrance &&
                            (same_word(start.name, "A") ? exit.use == Mark::exit : exit.use != Mark::start);
  const bool is_sure = is_customary || start.is_named || exit.is_named || exit.kind == End::Kind::numbers;
  if ((!is_sure || reading.has_like_marks()) && exit.is_single && request.needs_ends && !request.from &&
      request.to.empty())
    document.notes.push_back(guessed_start(start.describe(), *map.start, map.exits[0]));
  return document;
}

Document read_cells(const TextLayout& layout, Table& table, const Request& request) {
  const Drawing drawing{layout, table, request};
  if (!layout.header || !layout.header->counts(drawing.box.width(), table.height()))
    check_header(layout, table.width(), table.height());
  const Reading reading = decide(drawing);
  const std::optional<CellBox> box = box_within_margin(drawing, reading);
  if (box && drawing.box.right == box->right) table.narrow(box->right + 1);
  Document document = document_of(
      drawing, reading,
      concat("a text map of ", table.width(), 'x', table.height(), " cells, ", describe(layout.cut)));
  document.form = marked_form(layout, marking_of(layout, table, reading.legend));
  return document;
}

/// Art with no door at all, and with things written in its cells, is a table that has a box round each.
bool is_boxed_table(const Table& art) {
  std::int64_t filled = 0;
  for (const auto [x, y] : AllCells{art.width() - 2, art.height() - 2}) {
    const SymbolId id = art.at({x + 1, y + 1});
    if ((x + y) % 2 == 1 && art[id].name != "+") return false;
    filled += x % 2 == 0 && y % 2 == 0 && id != blank ? 1 : 0;
  }
  return filled > 2;
}

Document read_art(const TextLayout& layout, const Table& characters, const Lattice& lattice, const Table& art,
                  const Request& request) {
  if (!layout.header || !layout.header->counts(lattice.columns, lattice.rows))
    check_header(layout, characters.width(), characters.height());
  if (is_boxed_table(art)) {
    throw Error(
        characters.place({}),
        concat("every cell has a box round it, so this is a table and not wall art. Write it with commas ",
               "between the cells, or to take each character as a cell, say ",
               Hint::choice("read_as", "cells"), '.'));
  }
  const Drawing drawing{layout, art, request, true};
  const Reading reading = decide(drawing);
  Document document = document_of(
      drawing, reading,
      concat("wall art of ", lattice.columns, 'x', lattice.rows, " maze cells, with a post every ",
             lattice.pitch.x, " columns and ", counted(lattice.pitch.y, "line")));

  // Each character has the role of the mark that it helps to spell.
  Legend legend{};
  for (const SymbolId mark : art.where([&](SymbolId id) { return reading.legend[id] != Role::floor; }))
    legend.assign(symbols_named_by(characters, art[mark].name), reading.legend[mark]);
  Marking marking = marking_of(layout, characters, legend);
  marking.lattice = lattice;
  document.form = marked_form(layout, std::move(marking));
  return document;
}

Document read_symbols(const TextLayout& layout, const Request& request) {
  Table table(layout);
  // Lines are no wall art if an option makes floor of one, or if other things make the edge of the map.
  const Legend named = named_legend(table, request.options);
  const auto is_drawn = [&](SymbolId id) { return id != blank && table[id].stroke == Stroke::none; };
  const auto is_kept = [&](SymbolId id) {
    return named[id] <= Role::wall || table[id].stroke == Stroke::none || table[id].name == "_";
  };
  if (layout.cut.is_separated() || !request.options.read_as.empty() || !table.all(is_kept) ||
      share_of_edge(table, {0, 0, table.width() - 1, table.height() - 1}, table.where(is_drawn)) >=
          least_frame)
    return read_cells(layout, table, request);
  if (const auto art = find_wall_art(table)) return read_art(layout, table, art->first, art->second, request);
  // Half lines off a lattice mean that the passages run through characters, between one line and the next.
  const std::optional<SymbolId> half_line = table.find(table.find("╵") ? "╵" : "╷");
  if (!half_line || !request.options.wall.empty()) return read_cells(layout, table, request);
  throw table.fault(table[*half_line].first,
                    "this wall art has no line for its cells between the lines of posts. Add those, or say ",
                    Hint::text("wall", table[*half_line].name), " to take each character as a cell.");
}

}  // namespace

Document read_text_maze(const TextLayout& layout, const Request& request) {
  Document document = request.options.weights ? read_weights(layout, request) : read_symbols(layout, request);
  if (!layout.warning.empty()) document.warnings.emplace_back(layout.warning);
  document.map.world = layout.world;
  if (layout.world && layout.world->resolution_y != 0)
    document.map.rules.cell_size = {1, layout.world->resolution_y / layout.world->resolution};
  return document;
}

Document read_text_maze(const Text& text, const Request& request) {
  try {
    return read_text_maze(find_layout(text, request.options), request);
  } catch (const TwoMaps& parted) {
    Request above = request;
    above.options.last_line = static_cast<int>(parted.place().line - 1);
    try {
      TextLayout layout = find_layout(text, above.options);
      layout.needed_option = concat(' ', Hint::number("last_line", above.options.last_line));
      std::ignore = read_text_maze(layout, above);
    } catch (const Error& fault) {
      const Message cause = Message::of(fault);
      if (cause.hints().empty() || cause.hints()[0].option != "last_line") throw parted;
      throw Error(parted.place(),
                  concat("a blank line inside the map. Keep one map in the file. Above it, ", cause));
    }
    throw;
  }
}

}  // namespace gridwalk::detail::text_maze
