#include "formats/queries/queries.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/queries/query_header.hpp"
#include "formats/text/csv.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view any_separator = ",;\t| \"";
constexpr std::array<std::string_view, 4> column_names{"from_x", "from_y", "to_x", "to_y"};

/// What a spreadsheet saves for a formula that failed, in any language: `#DIV/0!`, `#NAME?`, `#N/A`.
bool is_spreadsheet_error(std::string_view word) {
  return word.starts_with('#') && (word.ends_with('!') || word.ends_with('?') || word.starts_with("#N/") ||
                                   word == "#NV" || word == "#NB");
}

bool is_comment(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(any_separator));
  // A column too narrow for its number shows as hashes.
  const bool overflow = word.size() > 1 && line.find_first_not_of("#\"") == line.find_first_of(",;\t") &&
                        word.size() < line.size();
  return word.starts_with('#') && !is_spreadsheet_error(word) && !overflow;
}

/// Whether a line is meant as a query, even a faulty one, and not as a title or header.
bool looks_like_query(std::string_view line) {
  const std::vector<std::string_view> words = split(line, any_separator);
  const auto is_number = [](std::string_view word) { return to_number(word) || is_spreadsheet_error(word); };
  const auto numbers = static_cast<std::size_t>(std::count_if(words.begin(), words.end(), is_number));
  return !is_comment(line) && numbers > 0 && (numbers >= 4 || 2 * numbers >= words.size()) &&
         (numbers > 1 || is_number(words[0]));
}

char separator_of(std::string_view line) {
  line = trim(line);
  for (const char separator : {';', '\t', '|'}) {
    if (line.find(separator) != std::string_view::npos) return separator;
  }
  const bool two_pairs = split(line, " ").size() == 2 && split(line, ",").size() == 3;
  return two_pairs || line.find(',') == std::string_view::npos ? ' ' : ',';
}

/// Whether a number's one mark could be a decimal point or a thousands separator, as in `1.000`.
bool may_be_thousands(std::string_view word) {
  return word.size() >= 5 && word.size() <= 7 && word[0] != '0' &&
         word.find_first_of(".,") == word.size() - 4;
}

class QueryReader {
 public:
  QueryReader(const Input& input, QueryUnits units, bool links)
      : text_(input), units_(units), links_(links) {}

  std::vector<QueryRow> read() {
    std::vector<QueryRow> rows;
    for (std::size_t line = skip_heading(); line < text_.lines().size();) {
      const std::size_t first = line;
      line = is_remark(first) ? first + 1 : read_row(first, rows);
    }
    if (rows.empty()) {
      throw Error({text_.name()},
                  concat(links_ ? "no links" : "no queries", " found. Give one a row, as ", columns(), '.'));
    }
    return rows;
  }

 private:
  [[nodiscard]] const char* columns() const {
    return links_ ? "from_x,from_y,to_x,to_y[,cost]" : "from_x,from_y,to_x,to_y";
  }

  /// Passes any title and header, learning the separator and columns, and returns the line of the first
  /// query.
  std::size_t skip_heading() {
    std::size_t line = 0;
    for (; line < text_.lines().size(); ++line) {
      if (read_header(text_.lines()[line])) return line + 1;
      if (looks_like_query(text_.lines()[line])) {
        separator_ = separator_of(text_.lines()[line]);
        break;
      }
    }
    return line;
  }

  bool read_header(std::string_view line) {
    for (const char separator : {',', ';', '\t', '|', ' '}) {
      std::vector<std::string_view> names;
      std::size_t start = 0;
      bool quoted = false;
      for (std::size_t at = 0; at <= line.size(); ++at) {
        if (at < line.size() && line[at] == '"') quoted = !quoted;
        if (at < line.size() && (quoted || line[at] != separator)) continue;
        const std::string_view name = line.substr(start, at - start);
        if (separator != ' ' || (!name.empty() && name != "#")) names.push_back(name);
        start = at + 1;
      }
      columns_ = query_columns(names);
      separator_ = separator;
      width_ = names.size();
      cost_column_ = cost_column(names);
      if (columns_) return true;
    }
    return false;
  }

  /// A `#` starts a comment, unless it starts a query's name in a column of its own.
  [[nodiscard]] bool is_remark(std::size_t line) const {
    const std::string_view row = text_.lines()[line];
    if (!is_comment(row)) return false;
    const bool named = columns_ && std::find(columns_->begin(), columns_->end(), 0U) == columns_->end();
    return !named || !looks_like_query(row.substr(std::min(row.find(separator_), row.size())));
  }

  std::size_t read_row(std::size_t line, std::vector<QueryRow>& rows) {
    const std::size_t next = read_csv_row(text_, line, separator_, fields_);
    while (!fields_.empty() && fields_.back().value.empty()) fields_.pop_back();
    if (fields_.empty()) return next;
    const std::optional<double> cost = links_ ? take_cost() : std::nullopt;
    const std::array<CsvField, 4> four = columns_ ? named_fields(line) : only_fields(line);
    rows.push_back({.from = {number_in(four[0], 0), number_in(four[1], 1)},
                    .to = {number_in(four[2], 2), number_in(four[3], 3)},
                    .line = static_cast<std::int64_t>(line) + 1,
                    .cost = cost});
    return next;
  }

  /// With no header, the cost is a fifth value, and is taken off the row.
  std::optional<double> take_cost() {
    const auto is_filled = [](const CsvField& field) { return !field.value.empty(); };
    const bool has_cost = columns_
                              ? cost_column_ && *cost_column_ < fields_.size()
                              : fields_.end() - std::find_if(fields_.begin(), fields_.end(), is_filled) == 5;
    if (!has_cost) return std::nullopt;
    const CsvField field = columns_ ? fields_[*cost_column_] : fields_.back();
    if (!columns_) fields_.pop_back();
    if (field.value.empty()) return std::nullopt;
    std::string digits = lower_case(field.value);
    if (digits == "forbid" || digits == "forbidden") digits = "inf";
    const bool has_comma = digits.find(',') != std::string::npos;
    std::replace(digits.begin(), digits.end(), ',', '.');
    const std::optional<double> cost = to_number(digits);
    if (cost && *cost >= 0 && !(has_comma && may_be_thousands(digits))) return std::abs(*cost);
    throw Error(text_.place_of(field.value),
                concat("the cost is ", quote(field.value),
                       ". Write a plain number of 0 or more, or 'forbid' to take the move away."));
  }

  [[nodiscard]] std::array<CsvField, 4> named_fields(std::size_t line) const {
    if (fields_.size() > width_) {
      throw Error(text_.place_of(fields_[width_].value),
                  concat("this row has ", fields_.size(), " values but the header has ", width_,
                         ". Put quotes around any value that holds ", quote({&separator_, 1}), '.'));
    }
    const CsvField missing{text_.lines()[line].substr(text_.lines()[line].size()), line};
    std::array<CsvField, 4> four;
    for (std::size_t i = 0; i < 4; ++i)
      four[i] = (*columns_)[i] < fields_.size() ? fields_[(*columns_)[i]] : missing;
    return four;
  }

  /// With no header to go by, a row is four numbers or two `X,Y` pairs.
  [[nodiscard]] std::array<CsvField, 4> only_fields(std::size_t line) const {
    const auto first = std::find_if(fields_.begin(), fields_.end(),
                                    [](const CsvField& field) { return !field.value.empty(); });
    const std::span<const CsvField> row(first, fields_.end());
    if (row.size() == 4) return {row[0], row[1], row[2], row[3]};
    if (row.size() == 2) {
      const std::vector<std::string_view> from = split(row[0].value, ", ()");
      const std::vector<std::string_view> to = split(row[1].value, ", ()");
      if (from.size() == 2 && to.size() == 2) {
        return {{{from[0], row[0].line}, {from[1], row[0].line}, {to[0], row[1].line}, {to[1], row[1].line}}};
      }
    }
    throw Error(
        row.size() > 4 ? text_.place_of(row[4].value) : text_.place(line),
        concat("this row has ", counted(std::ssize(row), "value"), ", but a ", links_ ? "link" : "query",
               " is ", columns(), ". ",
               row.size() > 4 ? "To keep other columns, name those four in a header." : "Give all four."));
  }

  [[nodiscard]] double number_in(const CsvField& field, std::size_t column) const {
    const auto refuse = [&](const Message& cause) {
      return Error(text_.place_of(field.value),
                   concat(column_names[column], " is ", quote(field.value), cause));
    };
    if (field.value.empty()) {
      throw Error(text_.place_of(field.value),
                  concat(column_names[column], " is missing. Fill it in, or remove the row."));
    }
    std::string digits(field.value);
    const bool has_comma = digits.find(',') != std::string::npos;
    std::replace(digits.begin(), digits.end(), ',', '.');
    const std::optional<double> number = to_number(digits);
    if (!number || !std::isfinite(*number))
      throw refuse(", which is not a number. Correct it, or remove the row.");
    if (units_ == QueryUnits::metres) return *number;
    if ((has_comma || separator_ == ';') && may_be_thousands(digits)) {
      throw refuse(", which could be in thousands. Write it as plain digits.");
    }
    if (std::floor(*number) != *number)
      throw refuse(concat(", but a cell is a whole number. For metres, add ", Hint::toggle("world"), '.'));
    if (std::abs(*number) > static_cast<double>(max_side))
      throw refuse(", which is off any map. Correct it.");
    return *number;
  }

  Text text_;
  QueryUnits units_;
  bool links_;
  char separator_ = ',';
  /// What the header says, if one names the columns, and how many it has.
  std::optional<QueryColumns> columns_;
  std::size_t width_ = 0;
  std::optional<std::size_t> cost_column_;
  std::vector<CsvField> fields_;
};

}  // namespace

std::vector<QueryRow> read_queries(const Input& input, QueryUnits units) {
  return QueryReader(input, units, false).read();
}

std::vector<QueryRow> read_links(const Input& input, QueryUnits units) {
  return QueryReader(input, units, true).read();
}

}  // namespace gridwalk::detail
