#include "formats/moving_ai/moving_ai_map.hpp"

#include <algorithm>
#include <utility>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text_maze/marked_form.hpp"

namespace gridwalk::detail {
namespace {

using text_maze::Layout;
using text_maze::Legend;
using text_maze::Role;
using text_maze::SymbolId;
using text_maze::Table;

constexpr std::size_t longest_header = 16;

/// A line of the header, such as `height 512`, in lower case.
struct Entry {
  std::string key;
  std::string value;
};

Entry entry_of(std::string_view line) {
  const std::string lower = lower_case(trim(line.substr(0, 80)));
  const std::size_t end = std::min(lower.find_first_of(" \t"), lower.size());
  return {lower.substr(0, end), std::string(trim(std::string_view(lower).substr(end)))};
}

bool is_side(const Entry& entry) { return entry.key == "height" || entry.key == "width"; }

struct Size {
  std::int64_t width = 0;
  std::int64_t height = 0;
  /// The index of the line `map`.
  std::size_t end = 0;
};

std::int64_t read_side(const Entry& entry, std::int64_t known, const Place& place) {
  if (known != 0) throw Error(place, concat("a second '", entry.key, "' in the header. Keep one."));
  const auto side = to_integer(entry.value);
  if (side && *side > 0) return *side;
  throw Error(place, concat("the ", entry.key, " must be a whole number of 1 or more, not ",
                            quote(entry.value), '.'));
}

Size read_header(const Text& text) {
  Size size;
  bool begun = false;
  for (; size.end < text.lines().size(); ++size.end) {
    const Entry entry = entry_of(text.lines()[size.end]);
    const Place place = text.place(size.end);
    if (entry.key == "map" && entry.value.empty() && begun) {
      if (size.width > 0 && size.height > 0) return size;
      throw Error(place, concat("the header has no '", size.height == 0 ? "height" : "width", "' line."));
    }
    if (is_side(entry)) {
      std::int64_t& side = entry.key == "width" ? size.width : size.height;
      side = read_side(entry, side, place);
      check_size(size.width, size.height, place);
    } else if (entry.key == "type") {
      if (entry.value != "octile")
        throw Error(place, concat("the type must be 'octile', not ", quote(entry.value), '.'));
    } else if (begun && !entry.key.empty()) {
      throw Error(place,
                  concat("expected 'height', 'width' or 'map' in the header, not ", quote(entry.key), '.'));
    }
    begun = begun || is_side(entry) || entry.key == "type";
  }
  throw Error(text.place(size.end - 1), "the file ends before the line 'map' and its rows.");
}

Layout read_rows(const Text& text, const Size& size) {
  Layout layout{text};
  for (std::size_t line = size.end + 1; line < text.lines().size(); ++line) {
    const std::string_view row = trim(text.lines()[line]);
    if (row.empty()) continue;
    if (std::ssize(layout.rows) == size.height) {
      throw Error(text.place(line),
                  concat("the header says ", counted(size.height, "row"), ", but here is another."));
    }
    layout.rows.push_back({line, row});
    if (const std::int64_t width = text_maze::count_cells(row, {}); width != size.width) {
      throw Error(text.place(line, std::min<std::size_t>(row.size(), size.width)),
                  concat("this row has ", counted(width, "cell"), ", but the header says ", size.width, '.'));
    }
  }
  if (std::ssize(layout.rows) == size.height) return layout;
  throw Error(text.place(text.lines().size() - 1),
              concat("the file ends after ", counted(std::ssize(layout.rows), "row"),
                     ", but the header says ", size.height, '.'));
}

Legend read_terrain(const Table& table, const ReadOptions& options) {
  Legend legend = named_legend(table, options);
  for (const SymbolId id : with_role(table, legend, Role::unknown)) {
    const std::string& name = table[id].name;
    if (name.size() != 1 || name.find_first_of(".GS@OTW#") != 0) {
      throw Error(table.place(table[id].first),
                  concat(quote(name), " is not Moving AI terrain (.GS@OTW). Name it with ",
                         Hint::name("wall"), " or ", Hint::name("cost"), '.'));
    }
    legend[id] = name.find_first_of(".GS") == 0 ? Role::floor : Role::wall;
  }
  return legend;
}

/// A `W` that an option has named is no longer water.
std::optional<Grid> water_of(const Table& table, const ReadOptions& options) {
  const std::optional<SymbolId> water = table.find("W");
  if (!water || named_legend(table, options)[*water] != Role::unknown) return std::nullopt;
  Legend legend;
  legend.roles.fill(Role::wall);
  legend[*water] = Role::floor;
  return grid_of(table, legend);
}

void add_named_ends(const Table& table, const Legend& legend, Map& map) {
  for (const SymbolId id : with_role(table, legend, Role::exit)) map.exits = table.cells_of(id);
  for (const SymbolId id : with_role(table, legend, Role::start)) {
    if (table[id].count > 1) {
      throw Error(table.place(table[id].second), concat("a second start ", quote(table[id].name),
                                                        ". Choose one with ", Hint::cell("from"), '.'));
    }
    map.start = table[id].first;
  }
}

}  // namespace

bool is_moving_ai_map(const Text& text) {
  int keys = 0;
  std::size_t seen = 0;
  for (std::size_t line = 0; line < text.lines().size() && seen < longest_header; ++line) {
    const Entry entry = entry_of(text.lines()[line]);
    if (entry.key == "type" && entry.value == "octile") return true;
    if (entry.key == "map" && entry.value.empty() && keys > 0) return true;
    keys += is_side(entry) ? 1 : 0;
    seen += entry.key.empty() ? 0 : 1;
  }
  return false;
}

Document read_moving_ai_map(const Text& text, const Request& request) {
  const Layout layout = read_rows(text, read_header(text));
  const Table table(layout);
  const Legend legend = read_terrain(table, request.options);
  Document document{
      .map = {.grid = grid_of(table, legend),
              .costs = costs_of(table, legend),
              .rules = {.moves = Moves::eight}},
      .form = marked_form(layout, marking_of(layout, table, legend)),
      .findings = {concat("a Moving AI map of ", table.width(), 'x', table.height(), " cells")}};
  for (std::string& line : describe(table, legend)) document.findings.emplace_back(std::move(line));
  Map& map = document.map;
  add_named_ends(table, legend, map);
  map.water = water_of(table, request.options);
  // `escape` knows no one-way moves, so a maze that starts on water keeps to it.
  if (request.needs_ends && request.from && map.water && map.water->is_open(*request.from))
    map.grid = *map.water;
  return document;
}

}  // namespace gridwalk::detail
