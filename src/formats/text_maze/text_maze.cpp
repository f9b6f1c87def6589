// The stages of reading a text maze: its layout, a table of symbols, a legend for them, and its ends.

#include "formats/text_maze/text_maze.hpp"

#include <algorithm>
#include <utility>

#include "core/message.hpp"
#include "formats/text_maze/ends.hpp"
#include "formats/text_maze/marked_form.hpp"
#include "formats/text_maze/marks.hpp"
#include "formats/text_maze/symbols.hpp"
#include "formats/text_maze/terrain.hpp"
#include "formats/text_maze/trail.hpp"
#include "formats/text_maze/wall_art.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Makes floor of the symbols left over that can do no harm, and throws for any other.
void settle_the_rest(const Table& table, const Request& request, bool in_art, Legend& legend) {
  const ReadOptions& options = request.options;
  const auto has = [&](Role role) { return !with_role(table, legend, role).empty(); };
  const bool knows_start = !request.needs_ends || request.from || has(Role::start);
  const bool knows_exit = !request.needs_ends || !request.to.empty() || has(Role::exit);
  const bool named = !options.start.empty() || !options.exit.empty();
  const bool told = named || !request.needs_ends || request.from || !request.to.empty();

  for (const SymbolId id : with_role(table, legend, Role::unknown)) {
    const Symbol& symbol = table[id];
    const bool is_mark = is_customary_mark(table, id);
    const bool is_label = symbol.count <= 2 && (in_art || (named && wall_leaning(symbol.name) <= 0));
    const bool is_floor = (is_mark && told) || is_label || (!options.wall.empty() && !is_mark);
    if (is_floor && knows_start && knows_exit) {
      legend[id] = Role::floor;
    } else if (is_floor || is_mark) {
      throw Error(
          table.place(symbol.first),
          concat("cannot tell whether ", quote(symbol.name),
                 " marks an end. Name the ends with --start and --exit, or give --from X,Y and --to X,Y."));
    } else {
      throw unexplained(table, legend, id);
    }
  }
}

/// Completes a legend that has its walls and floor, and adds it and the ends to `document`.
void read_ends(const Layout& layout, const Table& table, const std::optional<Box>& frame,
               const Request& request, Legend& legend, Document& document) {
  std::vector<Gap> gaps;
  if (frame && !layout.has_other_numbers) gaps = find_gaps(table, legend, *frame);
  find_marks(table, request, gaps.size(), legend);
  settle_the_rest(table, request, document.map.rules.thin_walls, legend);
  for (std::string& line : describe(table, legend)) document.findings.push_back(std::move(line));
  find_ends(table, legend, std::move(gaps), request, document);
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
  Legend legend = named_legend(table, request.options);
  find_terrain(table, request, legend);
  const std::optional<Box> frame = find_frame(table, legend);
  Document document;
  read_ends(layout, table, frame, request, legend, document);

  Map& map = document.map;
  std::vector<Cell> ends = request.to.empty() ? map.exits : request.to;
  if (request.from || map.start) ends.push_back(request.from ? *request.from : *map.start);
  const std::optional<Box> box = box_within_margin(table, legend, frame, request.options);
  if (box && drawn_box(table).right == box->right) table.narrow(box->right + 1);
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

Document read_art(const Layout& layout, const Table& characters, const Lattice& lattice,
                  const Request& request) {
  const bool header_counts_cells = layout.header && layout.header->counts(lattice.columns, lattice.rows);
  if (!header_counts_cells) check_header(layout, characters.width(), characters.height());
  const Table table = WallArt(characters, lattice).reduce();
  Legend legend = named_legend(table, request.options);
  for (const SymbolId id : with_role(table, legend, Role::unknown)) {
    if (table[id].name == WallArt::wall || is_sure_wall(table[id].name)) legend[id] = Role::wall;
  }
  legend[blank] = Role::floor;
  find_trails_in_art(table, legend);

  Document document;
  document.map.rules.thin_walls = true;
  document.findings = {concat("wall art of ", lattice.columns, 'x', lattice.rows,
                              " maze cells, with a post every ", lattice.pitch_x, " columns and ",
                              counted(lattice.pitch_y, "line"))};
  read_ends(layout, table, Box{0, 0, table.width() - 1, table.height() - 1}, request, legend, document);
  document.map.grid = grid_of(table, legend);
  if (const auto costs = costs_of(table, legend)) document.map.costs = costs_in_cells(*costs);

  Marking marking = marking_of(layout, characters, legend_of_characters(characters, table, legend));
  marking.lattice = lattice;
  document.form = marked_form(layout, std::move(marking));
  return document;
}

/// Whether a flag makes floor of a line, so that the lines are not wall art.
bool opens_a_stroke(const ReadOptions& options) {
  const auto is_stroke = [](std::string_view name) { return stroke_of(name) != Stroke::none; };
  return is_stroke(options.start) || is_stroke(options.exit) ||
         std::any_of(options.costs.begin(), options.costs.end(),
                     [&](const auto& cost) { return is_stroke(cost.first); });
}

void note_what_was_skipped(const Layout& layout, std::vector<std::string>& findings) {
  findings.push_back(
      concat("rows: lines ", layout.rows.front().line + 1, " to ", layout.rows.back().line + 1,
             layout.is_list ? ", as lists or strings" : "",
             layout.header ? concat(", below a header on line ", layout.header->place.line) : "",
             layout.has_other_numbers ? "; the other numbers around them are not used" : ""));
}

/// Half lines off a lattice mean that the passages run through characters, between one line and the next.
void refuse_squeezed_art(const Table& table) {
  for (const char* half_line : {"╵", "╷"}) {
    const std::optional<SymbolId> id = table.find(half_line);
    if (!id) continue;
    throw Error(
        table.place(table[*id].first),
        concat(
            "this wall art has no line for its cells between the lines of posts. Add those, or say --wall ",
            quote(half_line), " to take each character as a cell."));
  }
}

}  // namespace

Document read_text_maze(const Text& text, const Request& request) {
  const Layout layout = find_layout(text, Content::symbols);
  Table table(layout);
  const bool may_be_art = !layout.cut.is_separated() && !opens_a_stroke(request.options);
  const std::optional<Lattice> lattice = may_be_art ? find_lattice(table) : std::nullopt;
  if (may_be_art && !lattice && request.options.wall.empty()) refuse_squeezed_art(table);
  Document document =
      lattice ? read_art(layout, table, *lattice, request) : read_cells(layout, table, request);
  note_what_was_skipped(layout, document.findings);
  return document;
}

}  // namespace gridwalk::detail::text_maze
