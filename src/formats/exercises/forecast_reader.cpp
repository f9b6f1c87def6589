#include <algorithm>
#include <optional>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/message.hpp"
#include "formats/exercises/exercise_rows.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "formats/kernels/forecast_row.hpp"
#include "formats/text/characters.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view forecast_characters = ".cC";
constexpr int longest_title = 16;

bool is_gap(char character) { return character == ' ' || character == '\t'; }
bool is_forecast(std::string_view word) {
  return word.find_first_not_of(forecast_characters) == std::string_view::npos;
}

/// A place in a text, which moves from word to word whatever white space is between them.
class Cursor {
 public:
  explicit Cursor(const Text& text) : text_(&text) { skip(0); }

  [[nodiscard]] bool done() const { return line_ == text_->lines().size(); }
  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] Place place() const { return text_->place(line_, offset_); }
  /// From here to the end of the line.
  [[nodiscard]] std::string_view rest() const { return done() ? "" : text_->lines()[line_].substr(offset_); }

  /// The word here, or its first `most` bytes.
  [[nodiscard]] std::string_view word(std::size_t most = std::string_view::npos) const {
    const std::string_view text = rest().substr(0, most);
    return {text.begin(), std::find_if(text.begin(), text.end(), is_gap)};
  }

  /// Whether a word ends `size` bytes on. It does not look at the bytes before that.
  [[nodiscard]] bool ends_after(std::size_t size) const {
    const std::string_view text = rest();
    return size == text.size() || (size < text.size() && is_gap(text[size]));
  }

  /// Passes `size` bytes, and any white space after them.
  void skip(std::size_t size) {
    for (offset_ += size; !done(); ++line_, offset_ = 0) {
      const std::string_view text = text_->lines()[line_];
      while (offset_ < text.size() && is_gap(text[offset_])) ++offset_;
      if (offset_ < text.size()) return;
    }
  }

  /// Throws if the word here has a character that no sky has.
  void check_characters() const {
    const std::size_t strange = word().find_first_not_of(forecast_characters);
    if (strange == std::string_view::npos) return;
    throw unknown_character(*text_, line_, offset_ + strange, "A sky has 'c' for a cloud and '.' for clear.");
  }

 private:
  const Text* text_;
  std::size_t line_ = 0;
  std::size_t offset_ = 0;
};

struct Header {
  Place place;
  std::int64_t rows = 0;
  std::optional<std::int64_t> columns;
  Cursor first_row;
};

/// Takes a whole number, and a comma or semicolon that a spreadsheet put after it.
std::optional<std::int64_t> take_number(Cursor& cursor) {
  const std::string_view word = cursor.word(256);
  const std::size_t size = std::min(word.find_first_of(",;"), word.size());
  const auto number = to_integer(word.substr(0, size));
  if (number) cursor.skip(std::min(size + 1, word.size()));
  return number;
}

bool starts_row(const Cursor& cursor) { return !cursor.done() && is_forecast(cursor.word(4)); }

/// Two numbers, or one with nothing but rows after it on its line.
std::optional<Header> as_header(Cursor cursor) {
  const Place place = cursor.place();
  const std::size_t line = cursor.line();
  const auto rows = take_number(cursor);
  if (!rows) return std::nullopt;
  const auto columns = take_number(cursor);
  if (!columns && cursor.line() == line && !starts_row(cursor)) return std::nullopt;
  return Header{place, *rows, columns, cursor};
}

/// A title may hold numbers too, so the header is the first candidate that has a row after it. Failing that
/// it is the first of all, and the fault is in the rows.
std::optional<Header> find_header(const Text& text) {
  std::optional<Header> first;
  Cursor cursor(text);
  for (int seen = 0; seen <= longest_title && !cursor.done(); ++seen, cursor.skip(cursor.rest().size())) {
    std::optional<Header> header = as_header(cursor);
    if (header && starts_row(header->first_row)) return header;
    if (!first) first = std::move(header);
    if (cursor.rest().substr(0, 256).find_first_not_of(".cC \t") == std::string_view::npos) break;
  }
  return first;
}

Cursor below_title(const Text& text) {
  Cursor row(text);
  for (int seen = 0; seen < longest_title; ++seen) {
    Cursor next = row;
    next.skip(row.rest().size());
    if (next.done() || !is_title(row.rest(), next.rest())) break;
    row = next;
  }
  return row;
}

[[noreturn]] void refuse_row(const Cursor& row, std::int64_t width, bool from_header) {
  row.check_characters();
  throw Error(row.place(), concat("this row has ", counted(std::ssize(row.word()), "cell"), ", but ",
                                  from_header ? "the header says " : "the first has ", width,
                                  ". Make them agree, with no spaces within a row."));
}

/// Counting comes first so that no more is allocated than the file holds, whatever its header claims.
Grid read_rows(Cursor row, std::optional<std::int64_t> columns) {
  const std::int64_t width = columns ? *columns : std::ssize(row.word());
  std::int64_t height = 0;
  for (Cursor ahead = row; !ahead.done(); ahead.skip(width), ++height) {
    if (ahead.ends_after(width)) continue;
    for (; row.line() < ahead.line(); row.skip(row.word().size())) row.check_characters();
    refuse_row(ahead, width, columns.has_value());
  }
  check_size(width, height, row.place());
  Grid sky(static_cast<int>(width), static_cast<int>(height), false);
  for (int y = 0; y < height; ++y, row.skip(width)) {
    if (!pack_forecast_row(row.rest().substr(0, width), GridBits::fill_row(sky, y))) {
      refuse_row(row, width, columns.has_value());
    }
  }
  return sky;
}

/// Empty unless `bytes` are `ROWS COLUMNS` and those rows, with a line feed after each and nothing else.
std::optional<Grid> read_exact_layout(std::string_view bytes) {
  const std::size_t header_end = bytes.substr(0, 32).find('\n');
  if (header_end == std::string_view::npos) return std::nullopt;
  const auto numbers = split(bytes.substr(0, header_end));
  if (numbers.size() != 2) return std::nullopt;
  const std::int64_t height = to_integer(numbers[0]).value_or(0);
  const std::int64_t width = to_integer(numbers[1]).value_or(0);
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) return std::nullopt;
  bytes.remove_prefix(header_end + 1);
  if (width * height > max_cells || std::ssize(bytes) != (width + 1) * height) return std::nullopt;
  Grid sky(static_cast<int>(width), static_cast<int>(height), false);
  for (int y = 0; y < height; ++y, bytes.remove_prefix(width + 1)) {
    if (!pack_forecast_row(bytes.substr(0, width), GridBits::fill_row(sky, y)) || bytes[width] != '\n')
      return std::nullopt;
  }
  return sky;
}

}  // namespace

Grid read_forecast(const Input& input) {
  std::optional<Grid> sky = read_exact_layout(input.bytes);
  return sky ? std::move(*sky) : read_forecast(Text(input));
}

Grid read_forecast(const Text& text) {
  const std::optional<Header> header = find_header(text);
  if (!header) return read_rows(below_title(text), std::nullopt);
  if (header->rows < 1 || header->columns.value_or(1) < 1) {
    throw Error(header->place, "the header must count at least one row and column.");
  }
  check_size(header->columns.value_or(1), header->rows, header->place);
  Grid sky = read_rows(header->first_row, header->columns);
  if (sky.height() == header->rows) return sky;
  throw Error(header->place,
              concat("the header says ", counted(header->rows, "row"), ", but ", sky.height(),
                     sky.height() == 1 ? " follows" : " follow", ". Correct the header, or remove it."));
}

}  // namespace gridwalk::detail
