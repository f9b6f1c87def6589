#include "formats/text/csv.hpp"

#include <algorithm>

namespace gridwalk::detail {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The first quote that is not one of a doubled pair.
std::size_t closing_quote(std::string_view rest) {
  std::size_t at = rest.find('"');
  while (at != nowhere && rest.substr(at).starts_with("\"\"")) at = rest.find('"', at + 2);
  return at;
}

class RowReader {
 public:
  RowReader(const Text& text, std::size_t line, char separator)
      : text_(text), line_(line), separator_(separator), rest_(text.lines()[line]) {
    if (separator == ' ') rest_ = trim_right(rest_);
  }

  std::size_t read(std::vector<CsvField>& fields) {
    fields.clear();
    while (true) {
      skip_blanks();
      fields.push_back(rest_.starts_with('"') ? quoted_field() : plain_field());
      if (rest_.empty()) return line_ + 1;
      rest_.remove_prefix(1);
    }
  }

 private:
  void skip_blanks() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(separator_ == '\t' ? " " : " \t"), rest_.size()));
  }

  CsvField plain_field() {
    const std::size_t end = separator_ == ' ' ? rest_.find_first_of(" \t") : rest_.find(separator_);
    const std::string_view value = rest_.substr(0, end);
    rest_.remove_prefix(value.size());
    return {value.substr(0, trim_right(value).size()), line_};
  }

  CsvField quoted_field() {
    const CsvField opening{rest_, line_};
    rest_.remove_prefix(1);
    std::size_t end = closing_quote(rest_);
    std::string_view value = rest_.substr(0, end);
    value.remove_prefix(std::min(value.find_first_not_of(" \t"), value.size()));
    while (end == nowhere) {
      if (++line_ == text_.lines().size()) {
        throw Error(text_.place_of(opening.value), "this quote is never closed. Close it, or remove it.");
      }
      rest_ = text_.lines()[line_];
      end = closing_quote(rest_);
    }
    rest_.remove_prefix(end + 1);
    if (const CsvField after = plain_field(); !after.value.empty()) {
      throw Error(text_.place_of(after.value),
                  "text follows a closing quote. Put a separator before it, or remove it.");
    }
    return {value.substr(0, trim_right(value).size()), opening.line};
  }

  const Text& text_;
  std::size_t line_;
  char separator_;
  std::string_view rest_;
};

}  // namespace

std::size_t read_csv_row(const Text& text, std::size_t line, char separator, std::vector<CsvField>& fields) {
  return RowReader(text, line, separator).read(fields);
}

}  // namespace gridwalk::detail
