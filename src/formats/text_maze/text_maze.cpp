// The stages of reading a text maze: its layout, a table of symbols, a legend for them, and its ends.

#include "formats/text_maze/text_maze.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/message.hpp"
#include "formats/text_maze/marked_form.hpp"
#include "formats/text_maze/rules/reading.hpp"
#include "formats/text_maze/wall_art.hpp"
#include "formats/text_maze/weights.hpp"

namespace gridwalk::detail::text_maze {
namespace {

std::string describe_end(const Reading& reading, Cell cell) {
  const auto holds = [&](const Gap& gap) { return std::find(gap.begin(), gap.end(), cell) != gap.end(); };
  const bool is_gap = std::any_of(reading.gaps.begin(), reading.gaps.end(), holds);
  return concat(is_gap ? "a gap in the frame" : quote(reading.name(reading.table.at(cell))), " at ",
                reading.in_map(cell));
}

/// Applies the rules, and gives a document with the ends and the findings but no grid.
Document interpret(Reading& reading) {
  const std::vector<std::string> citations = apply_rules(reading);
  const Layout& layout = reading.layout;
  const std::vector<Cell>& exits = reading.exits;
  Document document{.warnings = reading.warnings};
  Map& map = document.map;
  if (reading.starts.size() == 1) map.start = reading.in_map(reading.starts[0]);
  for (const Cell exit : exits) map.exits.push_back(reading.in_map(exit));

  auto& findings = document.findings;
  for (std::string& line : describe(reading.table, reading.legend)) findings.emplace_back(std::move(line));
  if (map.start && !reading.request.from)
    findings.emplace_back(concat("start: ", describe_end(reading, reading.starts[0])));
  if (!exits.empty() && reading.request.to.empty())
    findings.emplace_back(concat("exit: ", describe_end(reading, exits[0]),
                                 exits.size() > 1 ? concat(" and ", exits.size() - 1, " more") : ""));
  findings.emplace_back(
      concat("rows: lines ", layout.rows.front().line + 1, " to ", layout.rows.back().line + 1,
             layout.is_list ? ", as lists or strings" : "",
             layout.header ? concat(", below a header on line ", layout.header->place.line) : "",
             layout.has_other_numbers ? "; the other numbers around them are not used" : ""));
  findings.insert(findings.end(), citations.begin(), citations.end());
  return document;
}

/// The box outside which spaces are only margin: the frame, or all that is drawn if the floor is not spaces.
std::optional<Box> box_within_margin(const Table& table, const Legend& legend,
                                     const std::optional<Box>& frame, const ReadOptions& options) {
  if (options.costs.contains(" ")) return std::nullopt;
  if (frame) return frame;
  const Box box = drawn_box(table);
  const std::vector<SymbolId> floors = with_role(table, legend, Role::floor);
  return floors.size() > 1 && !has_blank_within(table, box) ? std::optional(box) : std::nullopt;
}

Document read_cells(const Layout& layout, Table& table, const Request& request) {
  const bool header_omits_margin =
      layout.header && layout.header->counts(drawn_box(table).width(), table.height());
  if (!header_omits_margin) check_header(layout, table.width(), table.height());
  Reading reading{layout, table, request};
  Document document = interpret(reading);
  const Legend& legend = reading.legend;

  Map& map = document.map;
  std::vector<Cell> ends = request.to.empty() ? map.exits : request.to;
  if (request.from || map.start) ends.push_back(request.from ? *request.from : *map.start);
  const std::optional<Box> box = box_within_margin(table, legend, reading.frame, request.options);
  if (box && reading.box.right == box->right) table.narrow(box->right + 1);
  map.grid = grid_of(table, legend);
  map.costs = costs_of(table, legend);
  if (box) block_margin(*box, ends, map.grid);

  document.findings.insert(
      document.findings.begin(),
      concat("a text map of ", table.width(), 'x', table.height(), " cells, ", describe(layout.cut)));
  document.form = marked_form(layout, marking_of(layout, table, legend));
  return document;
}

/// The costs of the maze cells, from those of the reduced table.
Costs costs_in_cells(const Costs& reduced) {
  Costs costs(reduced.width() / 2, reduced.height() / 2);
  for (int y = 0; y < costs.height(); ++y) {
    for (int x = 0; x < costs.width(); ++x) costs.set({x, y}, reduced.at({2 * x + 1, 2 * y + 1}));
  }
  return costs;
}

/// The roles of the characters of wall art, from those of the marks that they spell.
Legend legend_of_characters(const Table& characters, const Table& reduced, const Legend& roles) {
  Legend legend;
  for (const SymbolId id : characters.used()) {
    const std::string& name = characters[id].name;
    if (stroke_of(name) != Stroke::none || is_underscore(name)) legend[id] = Role::wall;
    for (const SymbolId mark : reduced.used()) {
      if (roles[mark] != Role::floor && reduced[mark].name.find(name) != std::string::npos)
        legend[id] = roles[mark];
    }
  }
  return legend;
}

/// Art with no door at all, and with walls written in its cells, is a table that has a box round each.
void refuse_boxed_table(const Table& art, const Table& characters) {
  std::int64_t filled = 0;
  for (int y = 1; y < art.height() - 1; ++y) {
    for (int x = 1; x < art.width() - 1; ++x) {
      const bool empty = art.at({x, y}) == blank;
      if ((x + y) % 2 == 1 && empty) return;
      filled += x % 2 == 1 && y % 2 == 1 && !empty ? 1 : 0;
    }
  }
  if (filled <= 2) return;
  throw Error(characters.place({0, 0}),
              "every cell has a box round it, so this is a table and not wall art. Write it with commas "
              "between the cells, and no lines.");
}

Document read_art(const Layout& layout, const Table& characters, const Lattice& lattice,
                  const Request& request) {
  const bool header_counts_cells = layout.header && layout.header->counts(lattice.columns, lattice.rows);
  if (!header_counts_cells) check_header(layout, characters.width(), characters.height());
  const Table table = WallArt(characters, lattice).reduce();
  refuse_boxed_table(table, characters);
  Reading reading{layout, table, request, true};
  Document document = interpret(reading);
  const Legend& legend = reading.legend;
  document.map.rules.thin_walls = true;
  document.findings.insert(
      document.findings.begin(),
      concat("wall art of ", lattice.columns, 'x', lattice.rows, " maze cells, with a post every ",
             lattice.pitch_x, " columns and ", counted(lattice.pitch_y, "line")));
  document.map.grid = grid_of(table, legend);
  if (const auto costs = costs_of(table, legend)) document.map.costs = costs_in_cells(*costs);

  Marking marking = marking_of(layout, characters, legend_of_characters(characters, table, legend));
  marking.lattice = lattice;
  document.form = marked_form(layout, std::move(marking));
  return document;
}

/// Whether an option makes floor of a line, so that the lines are not wall art.
bool opens_a_stroke(const ReadOptions& options) {
  const auto is_stroke = [](std::string_view name) { return stroke_of(name) != Stroke::none; };
  return is_stroke(options.start) || is_stroke(options.exit) ||
         std::any_of(options.costs.begin(), options.costs.end(),
                     [&](const auto& cost) { return is_stroke(cost.first); });
}

/// Half lines off a lattice mean that the passages run through characters, between one line and the next.
void refuse_squeezed_art(const Table& table) {
  for (const char* half_line : {"╵", "╷"}) {
    const std::optional<SymbolId> id = table.find(half_line);
    if (!id) continue;
    throw Error(
        table.place(table[*id].first),
        concat("this wall art has no line for its cells between the lines of posts. Add those, or say ",
               Hint::text("wall", half_line), " to take each character as a cell."));
  }
}

}  // namespace

Document read_text_maze(const Layout& layout, const Request& request) {
  if (request.options.weights) return read_weights(layout, request);
  Table table(layout);
  const bool may_be_art =
      !layout.cut.is_separated() && !opens_a_stroke(request.options) && request.options.read_as.empty();
  const std::optional<Lattice> lattice = may_be_art ? find_lattice(table) : std::nullopt;
  if (may_be_art && !lattice && request.options.wall.empty()) refuse_squeezed_art(table);
  return lattice ? read_art(layout, table, *lattice, request) : read_cells(layout, table, request);
}

}  // namespace gridwalk::detail::text_maze
