#include "formats/text_maze/header.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail::text_maze {
namespace {

constexpr std::string_view separators = " \t,;";
/// A size, two ends and a count of cases, say.
constexpr std::size_t most_lines = 4;
constexpr std::size_t most_numbers = 8;

/// Empty unless the line is a few whole numbers, or a size such as `5x7`.
std::vector<std::int64_t> numbers_in(std::string_view line) {
  line = line.substr(0, line.find_last_not_of(separators) + 1);
  if (line.size() > 80) return {};
  std::vector<std::int64_t> numbers;
  for (const std::string_view word :
       split(line, std::count(line.begin(), line.end(), 'x') == 1 ? " x" : " \t,;\"")) {
    const auto number = to_integer(word);
    if (!number || numbers.size() == most_numbers) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

bool is_numbers(const Row& line) { return !numbers_in(line.text).empty(); }

/// A row from the body of the map, to hold a line of numbers against.
class Model {
 public:
  explicit Model(std::string_view row) : length_(trim(row).size()), words_(split(row, separators).size()) {
    const auto digits =
        std::count_if(row.begin(), row.end(), [](char byte) { return byte >= '0' && byte <= '9'; });
    numeric_ = digits > 0 && static_cast<std::size_t>(digits) * 3 >= (words_ > 1 ? words_ : length_);
  }

  [[nodiscard]] bool is_numeric() const { return numeric_; }
  [[nodiscard]] std::int64_t width() const {
    return static_cast<std::int64_t>(words_ > 1 ? words_ : length_);
  }

  [[nodiscard]] bool could_be_row(const Row& line) const {
    return numeric_ && (trim(line.text).size() == length_ ||
                        (words_ > 1 && split(line.text, separators).size() == words_));
  }

 private:
  std::size_t length_;
  std::size_t words_;
  bool numeric_ = false;
};

Header header_of(std::span<const Row> lines, const Layout& layout) {
  Header header{.place = layout.place(lines[0], trim(lines[0].text))};
  for (const Row& line : lines) {
    for (const std::int64_t number : numbers_in(line.text)) header.numbers.push_back(number);
  }
  return header;
}

/// Whether the first line is just the size of the rest. A number with a leading zero is a row of digits.
bool is_size_line(std::span<const Row> lines, const Model& model, const Layout& layout) {
  const Header header = header_of(lines.first(1), layout);
  return header.numbers.size() <= 2 && !trim(lines[0].text).starts_with('0') &&
         header.counts(model.width(), std::ssize(lines) - 1);
}

}  // namespace

std::span<const Row> without_numbers(std::span<const Row> lines, Layout& layout) {
  std::size_t leading = 0;
  while (leading < std::min(most_lines, lines.size()) && is_numbers(lines[leading])) ++leading;
  const Model model(lines[leading < std::min(most_lines, lines.size()) ? leading : lines.size() / 2].text);
  const auto is_aside = [&](const Row& line) { return is_numbers(line) && !model.could_be_row(line); };

  std::size_t above = 0;
  while (above < leading && above + 1 < lines.size() && is_aside(lines[above])) ++above;
  if (above == 0 && leading > 0 && is_size_line(lines, model, layout)) above = 1;
  if (above > 0) layout.header = header_of(lines.first(above), layout);
  lines = lines.subspan(above);

  // Below a matrix, such a line is a broken row unless the header leaves it out.
  std::size_t kept = lines.size();
  while (kept > 1 && lines.size() - kept < most_lines && is_aside(lines[kept - 1])) --kept;
  const bool counted_out =
      layout.header && layout.header->counts(model.width(), static_cast<std::int64_t>(kept));
  if (model.is_numeric() && !counted_out) kept = lines.size();
  layout.has_other_numbers = kept < lines.size() || (layout.header && layout.header->numbers.size() > 3);
  return lines.first(kept);
}

bool Header::counts(std::int64_t width, std::int64_t height) const {
  if (numbers.size() == 1) return numbers[0] == height;
  return std::adjacent_find(numbers.begin(), numbers.end(), [&](std::int64_t a, std::int64_t b) {
           return (a == height && b == width) || (a == width && b == height);
         }) != numbers.end();
}

void check_header(const Layout& layout, int width, int height) {
  const std::optional<Header>& header = layout.header;
  if (!header || header->counts(width, height)) return;
  const bool has_rooms = width % 2 == 1 && height % 2 == 1 && header->numbers.size() > 1;
  if (has_rooms && !layout.cut.is_separated() && header->counts(width / 2, height / 2)) return;
  std::string said;
  for (const std::int64_t number : header->numbers) said += concat(' ', number);
  throw Error(header->place, concat("the header says", said, ", but the map has ", counted(height, "row"),
                                    " of ", counted(width, "cell"), ". Correct the header, or remove it."));
}

}  // namespace gridwalk::detail::text_maze
