#include "formats/exercises/exercise_rows.hpp"

#include <algorithm>
#include <cctype>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "core/utf8.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

/// Every character that the exercises draw with.
constexpr std::string_view drawing = "# \t.^_<>vVcCHhAa";
constexpr int longest_title = 16;

struct Header {
  std::size_t line = 0;
  std::int64_t rows = 0;
  std::optional<std::int64_t> columns;
};

/// Lines `first` up to `end`.
struct Span {
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] std::int64_t size() const { return static_cast<std::int64_t>(end - first); }
};

std::int64_t width_of(const Text& text, std::string_view line) {
  return text.ascii() ? std::ssize(line) : count_characters(line);
}

Span without_blanks(const Text& text, std::size_t first) {
  Span span{first, text.lines().size()};
  while (span.size() > 0 && is_blank(text.lines()[span.end - 1])) --span.end;
  while (span.size() > 0 && is_blank(text.lines()[span.first])) ++span.first;
  return span;
}

std::optional<Header> as_header(std::string_view line, std::size_t index) {
  line = trim(line);
  if (line.size() > 256 || line.find_first_not_of("0123456789+- \t,;") != std::string_view::npos) return {};
  const auto words = split(line, " \t,;");
  if (words.empty() || words.size() > 2 || !to_integer(words.front()) || !to_integer(words.back())) return {};
  return Header{index, *to_integer(words[0]), words.size() == 2 ? to_integer(words[1]) : std::nullopt};
}

/// Numbers below a title are a header. Below what could be rows, they are one only if they count the rest.
std::optional<Header> find_header(const Text& text) {
  bool below_rows = false;
  int seen = 0;
  for (std::size_t i = 0; i < text.lines().size() && seen <= longest_title; ++i) {
    const std::string_view line = text.lines()[i];
    if (is_blank(line)) continue;
    if (const auto header = as_header(line, i)) {
      if (below_rows && without_blanks(text, i + 1).size() != header->rows) return std::nullopt;
      return header;
    }
    below_rows = below_rows || line.substr(0, 256).find_first_not_of(drawing) == std::string_view::npos;
    ++seen;
  }
  return std::nullopt;
}

Span rows_without_header(const Text& text) {
  Span span = without_blanks(text, 0);
  for (int seen = 0; seen < longest_title && span.size() > 1; ++seen) {
    if (!is_title(text.lines()[span.first], text.lines()[span.first + 1])) break;
    span = without_blanks(text, span.first + 1);
  }
  return span;
}

/// Takes in as many of the blank lines around the rows as the header counts, first those as wide as a row.
Span rows_below(const Text& text, const Header& header) {
  const Place place = text.place(header.line, text.lines()[header.line].find_first_not_of(" \t"));
  if (header.rows < 1 || header.columns.value_or(1) < 1) {
    throw Error(place, "the header must count at least one row and column.");
  }
  Span span = without_blanks(text, header.line + 1);
  const std::int64_t drawn = span.size();
  const std::int64_t width = drawn > 0 ? width_of(text, text.lines()[span.first]) : 1;
  check_size(header.columns.value_or(width), header.rows, place);
  for (const bool any : {false, true}) {
    const auto fits = [&](std::size_t i) {
      return drawn > 0 && span.size() < header.rows && (any || std::ssize(text.lines()[i]) == width);
    };
    while (span.first > header.line + 1 && fits(span.first - 1)) --span.first;
    while (span.end < text.lines().size() && fits(span.end)) ++span.end;
  }
  if (span.size() == header.rows) return span;
  throw Error(place, concat("the header says ", counted(header.rows, "row"), ", but ", drawn,
                            drawn == 1 ? " follows" : " follow", ". Correct the header, or remove it."));
}

/// Whether the rows, less their trailing blanks, make a rectangle with no gap in its edge.
bool is_framed(const Text& text, const std::vector<std::string_view>& rows) {
  constexpr std::string_view floor = " \t.";
  const std::int64_t width = width_of(text, trim_right(rows.front()));
  if (rows.size() < 3 || width < 3) return false;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    const std::string_view row = trim_right(rows[y]);
    if (width_of(text, row) != width) return false;
    const bool edge = y == 0 || y + 1 == rows.size();
    if (edge && row.find_first_of(floor) != std::string_view::npos) return false;
    if (floor.find(row.front()) != std::string_view::npos || row.back() == '.') return false;
  }
  return true;
}

}  // namespace

bool is_title(std::string_view line, std::string_view next) {
  if (line.size() > 256 || (line.size() == next.size() && line.find('#') != std::string_view::npos))
    return false;
  int letters = 0;
  char foreign = 0;
  bool varied = false;
  for (const char character : line) {
    if (std::isalpha(static_cast<unsigned char>(character)) == 0) {
      letters = 0, foreign = 0, varied = false;
      continue;
    }
    if (drawing.find(character) == std::string_view::npos) {
      varied = varied || (foreign != 0 && foreign != character);
      foreign = character;
    }
    if (++letters >= 3 && varied) return true;
  }
  return false;
}

ExerciseRows read_exercise_rows(const Text& text) {
  const std::optional<Header> header = find_header(text);
  const Span span = header ? rows_below(text, *header) : rows_without_header(text);
  const auto top = text.lines().begin() + static_cast<std::ptrdiff_t>(span.first);
  ExerciseRows drawn{.first = span.first, .rows = {top, top + span.size()}, .has_header = header.has_value()};

  std::vector<std::string_view>& rows = drawn.rows;
  const std::int64_t first_width = width_of(text, rows.front());
  const bool even =
      std::all_of(rows.begin(), rows.end(), [&](auto row) { return width_of(text, row) == first_width; });
  if (!even || (trim_right(rows.front()).size() < rows.front().size() && is_framed(text, rows))) {
    std::transform(rows.begin(), rows.end(), rows.begin(), trim_right);
  }
  const auto widest = std::max_element(rows.begin(), rows.end(),
                                       [&](auto a, auto b) { return width_of(text, a) < width_of(text, b); });
  const std::int64_t width = width_of(text, *widest);
  check_size(width, span.size(), text.place(span.first + (widest - rows.begin())));
  if (header && header->columns.value_or(width) != width) {
    throw Error(text.place(header->line),
                concat("the header says ", counted(*header->columns, "column"), ", but the rows have ", width,
                       ". Correct the header, or remove it."));
  }
  drawn.width = static_cast<int>(width);
  return drawn;
}

}  // namespace gridwalk::detail
