#include <algorithm>
#include <optional>

#include "classroom/checkers/problem.hpp"
#include "core/messages/message.hpp"
#include "formats/exercises/forecast_text.hpp"

namespace gridwalk::detail {
namespace {

/// Room for any 64-bit number, since an unset variable is a wrong answer and not a wrong format.
constexpr std::size_t longest_number = 21;

/// The word of `line` that starts at `offset`.
std::string_view word_at(std::string_view line, std::size_t offset) {
  return line.substr(offset, line.find(' ', offset) - offset);
}

bool is_plain_integer(std::string_view word) {
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  return word == "0" || (!digits.empty() && digits[0] != '0' && digits.find('-') == std::string_view::npos);
}

/// Throws unless `line` is `width` integers between single spaces.
void check_shape(std::string_view line, int width, const ProgramOutput& output) {
  std::int64_t count = 0;
  for (std::size_t offset = 0; !line.empty() && offset <= line.size(); ++count) {
    const std::string_view word = word_at(line, offset);
    if (word.empty()) {
      throw WrongFormat(output.place(std::min(offset + 1, line.size())),
                        concat("a space too many: one goes between numbers.",
                               offset == line.size() ? " The line ends in an invisible space." : ""));
    }
    if (!is_plain_integer(word))
      throw WrongFormat(output.place(offset + 1), quote(word) + " is not a plain integer.");
    offset += word.size() + 1;
  }
  if (count == width) return;
  throw WrongFormat(output.place(),
                    concat("this line has ", counted(count, "number"), ", but the sky is ", width, " wide."));
}

/// For two rows that differ, and have the same count of numbers.
Verdict first_wrong_number(std::string_view line, std::string_view right, const ProgramOutput& output) {
  std::size_t offset = 0;
  int number = 1;
  for (; word_at(line, offset) == word_at(right, offset); ++number)
    offset += word_at(line, offset).size() + 1;
  return {Verdict::Kind::wrong_answer, output.place(offset + 1),
          concat("number ", number, " of this row is ", quote(word_at(line, offset)), ", but should be ",
                 word_at(right, offset), '.')};
}

class ForecastProblem final : public Problem {
 public:
  explicit ForecastProblem(const Text& text) : clouds_(read_forecast(text)) {}

  void write_answer(Sink& sink) const override { write_forecast(clouds_, {}, sink); }

  [[nodiscard]] TextGrid draw() const override {
    TextGrid map({clouds_.width(), clouds_.height()}, '.');
    for (int y = 0; y < map.height(); ++y) {
      for (int x = 0; x < map.width(); ++x) map[{x, y}] = clouds_.is_open({x, y}) ? '.' : 'c';
    }
    return map;
  }

 private:
  Verdict examine(ProgramOutput& output) const override {
    const std::string rows = answer();
    std::optional<Verdict> fault;
    for (const std::string_view right : split(rows, "\n")) {
      const std::string_view line = output.line("0123456789- ", longest_number * clouds_.width());
      if (line == right) continue;
      check_shape(line, clouds_.width(), output);
      if (!fault) fault = first_wrong_number(line, right, output);
    }
    output.finish();
    if (fault) return *fault;
    return Verdict::accept(counted(std::int64_t{clouds_.width()} * clouds_.height(), "number") + '.');
  }

  Grid clouds_;
};

}  // namespace

std::unique_ptr<Problem> read_forecast_problem(const Text& text) {
  return std::make_unique<ForecastProblem>(text);
}

}  // namespace gridwalk::detail
