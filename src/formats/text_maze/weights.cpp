#include "formats/text_maze/weights.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/layers.hpp"
#include "core/message.hpp"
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
  WeightReader(const Layout& layout, const ReadOptions& options) : layout_(layout), options_(options) {
    named_["#"] = blocked;
    for (const std::string& end : {options.start, options.exit}) {
      if (!end.empty()) named_[symbol_name(end)] = read_number(end).value_or(1);
    }
    for (const std::string& wall : options.wall) named_[symbol_name(wall)] = blocked;
    for (const auto& [word, cost] : options.costs) named_[symbol_name(word)] = cost;
  }

  Map read(int width) {
    const auto height = static_cast<int>(layout_.rows.size());
    Map map{.grid = Grid(width, height, false), .costs = Costs(width, height)};
    double* costs = CostValues::fill(*map.costs).data();
    for (int y = 0; y < height; ++y, costs += width) {
      Cells cells(layout_.rows[y].text, layout_.cut);
      int x = 0;
      for (std::string_view cell; cells.next(cell); ++x) {
        const double cost = cost_of(cell, layout_.rows[y]);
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
  [[nodiscard]] double cost_of(std::string_view cell, const Row& row) const {
    const std::optional<double> number = read_number(cell);
    if (named_.size() > 1 || !number) {
      if (const auto named = named_.find(symbol_name(cell)); named != named_.end()) return named->second;
    }
    if (number && *number >= 0) return *number;
    throw Error(layout_.place(row, cell), concat("a cost must be a number of 0 or more, not ", quote(cell),
                                                 ". If it is a wall, say --wall ", quote(cell), '.'));
  }

  void note_end(std::string_view name, Cell cell, Map& map) const {
    if (name == options_.exit) map.exits.push_back(cell);
    if (name != options_.start) return;
    if (map.start)
      throw Error(layout_.place(cell.x, cell.y),
                  concat("a second start ", quote(name), ". Choose one with --from X,Y."));
    map.start = cell;
  }

  const Layout& layout_;
  const ReadOptions& options_;
  std::map<std::string, double> named_;
};

}  // namespace

Document read_weights(const Text& text, const ReadOptions& options) {
  const Layout layout = find_layout(text, Content::weights);
  const int width = measure_width(layout);
  Document document{.map = WeightReader(layout, options).read(width)};
  if (!options.start.empty() && !document.map.start) throw absent(text.name(), options.start, "--start");
  if (!options.exit.empty() && document.map.exits.empty()) throw absent(text.name(), options.exit, "--exit");
  document.form = marked_form(layout, {.inks = {{"#", Ink::wall}}, .width = width});
  document.findings = {
      concat("costs for ", width, 'x', layout.rows.size(), " cells, ", describe(layout.cut))};
  return document;
}

}  // namespace gridwalk::detail::text_maze
