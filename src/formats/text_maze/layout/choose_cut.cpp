// Working out how rows divide into cells. The hard part is the space, which may divide cells or be one.

#include <algorithm>

#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "formats/text_maze/layout/cut.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

using Kind = Cut::Kind;

/// The rows that decide the cut. Any later row that does not fit it is found as the table is made.
constexpr std::size_t sample_size = 64;
constexpr std::int64_t sample_width = 256;

/// A character, a number (perhaps with a decimal comma), or a word such as `wall`.
bool is_cell_like(std::string_view cell) {
  if (cell.empty() || character_size(cell) == cell.size() || to_number(cell)) return true;
  const std::size_t comma = cell.find(',');
  if (comma != std::string_view::npos)
    return to_integer(cell.substr(0, comma)) && to_integer(cell.substr(comma + 1));
  return wall_leaning(cell) != 0 || mark_of(cell) != Mark::none;
}

/// How well a cut suits some rows, blank ones aside.
struct Trial {
  Trial(std::span<const Row> sample, Cut cut) {
    std::int64_t previous = -1;
    for (const Row& row : sample) {
      if (is_blank(row.text)) continue;
      const std::int64_t before = cells;
      Cells walk(row.text, cut);
      for (std::string_view cell; walk.next(cell); ++cells) {
        if (cells - before < sample_width) note(cell);
      }
      ++rows;
      if (previous >= 0 && cells - before != previous) ++changes;
      previous = cells - before;
    }
  }

  void note(std::string_view cell) {
    ++noted;
    if (is_blank(cell)) return;
    const std::string_view character = cell.substr(0, character_size(cell));
    const bool is_cell = is_cell_like(cell);
    if (!is_cell) ++misfits;
    has_uprights = has_uprights || stroke_of(character) == Stroke::upright;
    if (has_floor || !is_cell || mark_of(cell) == Mark::start || mark_of(cell) == Mark::exit) return;
    if (terrain.empty()) terrain = character;
    has_floor = character != terrain || wall_leaning(cell) < 0;
  }

  /// A slip or two should be reported as such, and not change the cut.
  [[nodiscard]] bool fits() const { return misfits * 5 <= noted && cells > rows; }

  std::int64_t rows = 0;
  std::int64_t cells = 0;
  /// The cells that were looked at, and those of them that could be no cell.
  std::int64_t noted = 0;
  std::int64_t misfits = 0;
  /// How often a row has not as many cells as the one before.
  std::int64_t changes = 0;
  /// Whether something other than a space could be the floor.
  bool has_floor = false;
  bool has_uprights = false;
  std::string_view terrain;
};

bool is_divided_by(char separator, std::span<const Row> sample) {
  const auto divided = std::count_if(sample.begin(), sample.end(), [&](const Row& row) {
    return (separator == '\t' ? trim(row.text) : row.text).find(separator) != std::string_view::npos;
  });
  if (divided == 0) return false;
  const Trial trial(sample, {Kind::fields, separator});
  const bool even = separator == '\t' || trial.changes <= 2 + trial.rows / 2;
  return divided * 2 > trial.rows && even && trial.fits();
}

/// Whether every second column is blank, and too reliably so for chance.
bool is_spaced(std::span<const Row> rows) {
  const std::size_t indent = common_indent(rows).size();
  std::int64_t drawn = 0;
  bool has_full_row = false;
  for (const Row& row : rows) {
    if (is_blank(row.text)) continue;
    Cells characters(trim_right(row.text.substr(indent)), {});
    std::int64_t column = 0;
    const std::int64_t before = drawn;
    for (std::string_view character; characters.next(character); ++column) {
      if (character == " ") continue;
      if (column % 2 == 1) return false;
      ++drawn;
    }
    has_full_row = has_full_row || (column >= 5 && 2 * (drawn - before) > column);
  }
  return has_full_row || (drawn >= 8 && rows.size() >= 3);
}

bool has_double_space(const Row& row) { return trim(row.text).find("  ") != std::string_view::npos; }

bool is_doubled(std::span<const Row> sample) {
  const std::string_view first = trim(sample.front().text);
  return is_wide(first.substr(0, first.empty() ? 0 : character_size(first))) &&
         Trial(sample, {}).changes > 0 && Trial(sample, {Kind::doubled}).changes == 0;
}

}  // namespace

Cut choose_cut(std::span<const Row> rows) {
  const std::span<const Row> sample = rows.first(std::min(rows.size(), sample_size));
  for (const char separator : {';', ','}) {
    if (is_divided_by(separator, sample)) return {Kind::fields, separator};
  }
  const Trial words(sample, {Kind::words});
  const bool is_matrix = words.fits() && words.has_floor && !words.has_uprights;
  if (is_matrix && words.changes == 0) return {Kind::words};
  if (is_divided_by('\t', sample)) return {Kind::fields, '\t'};

  const bool spaced = is_spaced(rows);
  if (spaced && (!is_matrix || std::any_of(rows.begin(), rows.end(), has_double_space)))
    return {Kind::spaced};
  if (is_matrix && words.misfits == 0 && (spaced || words.changes <= 2)) return {Kind::words};
  return {is_doubled(sample) ? Kind::doubled : Kind::characters};
}

}  // namespace gridwalk::detail::text_maze
