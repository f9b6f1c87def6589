#include "formats/text_maze/weights.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text_maze/marked_form.hpp"

namespace gridwalk::detail::text_maze {
namespace {

constexpr double blocked = std::numeric_limits<double>::infinity();

/// A number, perhaps with a decimal comma. One such as `1,000` could as well be a thousand, so it is none.
std::optional<double> read_number(std::string_view cell) {
  if (cell.size() == 1 && cell[0] >= '0' && cell[0] <= '9') return cell[0] - '0';
  const std::size_t comma = cell.find(',');
  if (comma == std::string_view::npos) return to_number(cell);
  if (cell.size() - comma == 4 && !cell.starts_with("0,")) return std::nullopt;
  std::string pointed(cell);
  pointed[comma] = '.';
  return to_number(pointed);
}

class WeightReader {
 public:
  WeightReader(const Layout& layout, const Request& request)
      : layout_(layout), options_(request.options), from_given_(request.from.has_value()) {
    const ReadOptions& options = options_;
    named_["#"] = blocked;
    for (const std::string& end : {options.start, options.exit}) {
      if (!end.empty()) named_[symbol_name(end)] = read_number(end).value_or(1);
    }
    for (const std::string& wall : options.wall) named_[symbol_name(wall)] = blocked;
    for (const auto& [word, cost] : options.costs) named_[symbol_name(word)] = cost;
    if (!layout.no_data.empty()) named_.emplace(symbol_name(layout.no_data), blocked);
    for (const auto& [word, cost] : named_) {
      if (const auto number = to_number(word); number && !std::isnan(*number)) named_numbers_[*number] = cost;
    }
  }

  Map read(int width) {
    const auto height = static_cast<int>(layout_.rows.size());
    Map map{.grid = Grid(width, height, false), .costs = Costs(width, height)};
    double* costs = CostValues::fill(*map.costs).data();
    for (int y = 0; y < height; ++y, costs += width) {
      Cells cells(layout_.rows[y].text, layout_.cut);
      int x = 0;
      for (std::string_view cell; cells.next(cell); ++x) {
        const double cost = cost_of(cell);
        if (cost == blocked) continue;
        GridBits::fill(map.grid, {x, y}, true);
        costs[x] = std::abs(cost);
        if (!cell.empty()) note_end(cell, {x, y}, map);
      }
      if (x < width)
        throw Error(layout_.place(x, y),
                    concat("this row has ", counted(x, "cost"), " where others have ", width, '.'));
    }
    return map;
  }

 private:
  [[nodiscard]] double cost_of(std::string_view cell) const {
    const std::optional<double> number = read_number(cell);
    if (number && !std::isnan(*number)) {
      if (const auto named = named_numbers_.find(*number); named != named_numbers_.end())
        return named->second;
      if (*number >= 0) return *number;
    }
    const std::string name = symbol_name(cell);
    if (const auto named = named_.find(name); named != named_.end()) return named->second;
    throw Error(layout_.text.place_of(cell),
                concat("a cost must be a number of 0 or more, not ",
                       is_blank(cell) ? "an empty cell" : quote(cell), ". If it is a wall, say ",
                       Hint::text("wall", is_blank(cell) ? name : std::string(cell)), '.'));
  }

  void note_end(std::string_view name, Cell cell, Map& map) const {
    if (name == options_.exit) map.exits.push_back(cell);
    if (name != options_.start) return;
    if (map.start && !from_given_)
      throw Error(layout_.place(cell.x, cell.y),
                  concat("a second start ", quote(name), ". Choose one with ", Hint::cell("from"), '.'));
    map.start = cell;
  }

  const Layout& layout_;
  const ReadOptions& options_;
  bool from_given_;
  std::map<std::string, double> named_;
  std::map<double, double> named_numbers_;
};

}  // namespace

Document read_weights(const Layout& layout, const Request& request) {
  const ReadOptions& options = request.options;
  const int width = measure_width(layout);
  Document document{.map = WeightReader(layout, request).read(width)};
  if (!options.start.empty() && !document.map.start) throw absent(layout.text.name(), options.start, "start");
  if (!options.exit.empty() && document.map.exits.empty())
    throw absent(layout.text.name(), options.exit, "exit");
  document.form = marked_form(layout, {.inks = {{"#", Ink::wall}}, .width = width});
  document.findings = {
      concat("costs for ", width, 'x', layout.rows.size(), " cells, ", describe(layout.cut))};
  return document;
}

}  // namespace gridwalk::detail::text_maze
