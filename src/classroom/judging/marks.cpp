#include "classroom/judging/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"

namespace gridwalk::detail {
namespace {

/// Rounded down, so that only a full mark is 100.
std::size_t percent_of(const StudentMark& mark) {
  return mark.cases == 0 ? 0 : 100 * mark.passed / mark.cases;
}
std::int64_t slowest_ms(const StudentMark& mark) {
  return static_cast<std::int64_t>(std::ceil(mark.slowest_seconds * 1000));
}

/// In much of Europe a spreadsheet splits at `;` and not at commas, so a cell may begin after one too.
std::string spreadsheet_text(std::string_view raw) {
  std::string field;
  bool opens_cell = true;
  for (const char byte : printable(raw)) {
    if (opens_cell && std::string_view("=+-@").find(byte) != std::string_view::npos) field += '\'';
    opens_cell = byte == ';' || (opens_cell && (byte == ' ' || byte == '"'));
    field.append(byte == '"' ? 2 : 1, byte);
  }
  return field.find_first_of(",;\"") == std::string::npos ? field : concat('"', field, '"');
}

std::string mark_json_text(std::string_view raw) {
  std::string text = "\"";
  for (const char byte : printable(raw)) {
    if (byte == '"' || byte == '\\') text += '\\';
    text += byte;
  }
  return text + '"';
}

}  // namespace

void write_marks_table(const std::vector<StudentMark>& marks, Sink& sink) {
  using Row = std::array<std::string, 5>;
  std::vector<Row> rows{{"submission", "language", "passed", "mark", "result"}};
  for (const StudentMark& mark : marks) {
    rows.push_back({printable(mark.submission), mark.language, concat(mark.passed, '/', mark.cases),
                    concat(percent_of(mark), '%'),
                    printable(mark.reason.empty() ? mark.result : concat(mark.result, ": ", mark.reason))});
  }
  std::array<std::ptrdiff_t, 4> widths{};
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) widths[i] = std::max(widths[i], count_characters(row[i]));
  }
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < widths.size(); ++i) {
      const std::string gap(widths[i] - count_characters(row[i]), ' ');
      sink.write(i < 2 ? concat(row[i], gap, "  ") : concat(gap, row[i], "  "));
    }
    sink.write(row.back() + '\n');
  }
  const auto full = std::count_if(marks.begin(), marks.end(),
                                  [](const StudentMark& mark) { return percent_of(mark) == 100; });
  sink.write(concat('\n', full, " of ", counted(std::ssize(marks), "submission"), " passed every case.\n"));
}

void write_marks_csv(const std::vector<StudentMark>& marks, Sink& sink) {
  sink.write("submission,language,passed,cases,percent,slowest_ms,result,reason\n");
  for (const StudentMark& mark : marks) {
    sink.write(concat(spreadsheet_text(mark.submission), ',', mark.language, ',', mark.passed, ',',
                      mark.cases, ',', percent_of(mark), ',', slowest_ms(mark), ',', mark.result, ',',
                      spreadsheet_text(mark.reason), '\n'));
  }
}

void write_marks_json(const std::vector<StudentMark>& marks, Sink& sink) {
  sink.write("[");
  for (const StudentMark& mark : marks) {
    sink.write(concat(&mark == marks.data() ? "\n" : ",\n", R"(  {"submission": )",
                      mark_json_text(mark.submission), R"(, "language": )", mark_json_text(mark.language),
                      R"(, "passed": )", mark.passed, R"(, "cases": )", mark.cases, R"(, "percent": )",
                      percent_of(mark), R"(, "slowest_ms": )", slowest_ms(mark), R"(, "result": )",
                      mark_json_text(mark.result), R"(, "reason": )", mark_json_text(mark.reason), '}'));
  }
  sink.write("\n]\n");
}

}  // namespace gridwalk::detail
