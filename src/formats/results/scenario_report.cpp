#include "formats/results/scenario_report.hpp"

#include <cmath>

#include "core/messages/message.hpp"
#include "formats/results/result_writer.hpp"

namespace gridwalk::detail {
namespace {

std::string thousandths(double number) { return rounded(std::round(number * 1000) / 1000); }

}  // namespace

void write_scenario_text(const ScenarioReport& report, Sink& sink) {
  for (const auto& [line, from, to, cause] : report.mismatches) {
    sink.write(concat(printable(report.file), ':', line, ": ", from, " to ", to, ": ", cause, '\n'));
  }
  sink.write(concat("queries     ", report.queries, "\nmismatches  ", report.mismatches.size(),
                    "\nmean time   ", thousandths(report.searches.mean_microseconds()), " microseconds\n"));
  if (report.edits) {
    sink.write(concat("edits       ", report.edits->count, "\nedit time   ",
                      thousandths(report.edits->mean_microseconds()), " microseconds\n"));
  }
  if (report.prepare_seconds)
    sink.write(concat("preparing   ", thousandths(*report.prepare_seconds), " seconds\n"));
}

void write_scenario_json(const ScenarioReport& report, Sink& sink) {
  sink.write(concat(R"({"queries": )", report.queries, R"(, "mismatches": )", report.mismatches.size(),
                    R"(, "mean_microseconds": )", rounded(report.searches.mean_microseconds()),
                    R"(, "prepare_seconds": )", rounded(report.prepare_seconds.value_or(0))));
  if (report.edits) {
    sink.write(concat(R"(, "edits": )", report.edits->count, R"(, "mean_edit_microseconds": )",
                      rounded(report.edits->mean_microseconds())));
  }
  sink.write(R"(, "mismatched_rows": [)");
  const char* separator = "";
  for (const auto& [line, from, to, cause] : report.mismatches) {
    sink.write(concat(separator, R"({"line": )", line, R"(, "from": [)", from.x, ", ", from.y,
                      R"(], "to": [)", to.x, ", ", to.y, R"(], "cause": ")", cause, R"("})"));
    separator = ", ";
  }
  sink.write("]}\n");
}

}  // namespace gridwalk::detail
