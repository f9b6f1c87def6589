#include "formats/moving_ai/scenario.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "commands/command.hpp"
#include "core/message.hpp"
#include "flags/prepare_flags.hpp"
#include "formats/read_document.hpp"
#include "formats/results/result_writer.hpp"
#include "gridwalk/router.hpp"
#include "output/console.hpp"
#include "output/destination.hpp"
#include "output/output.hpp"
#include "search/route_check.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;
using detail::rounded;
using detail::ScenarioPart;
using detail::ScenarioRow;
using Clock = std::chrono::steady_clock;

struct Mismatch {
  ScenarioRow row;
  /// Plain ASCII, with nothing that JSON would escape.
  std::string cause;
};

struct Report {
  std::int64_t queries = 0;
  /// The queries with both ends open, and the time that they took.
  std::int64_t searches = 0;
  std::chrono::duration<double, std::micro> spent{};
  double prepare_seconds = 0;
  std::vector<Mismatch> mismatches;

  [[nodiscard]] double mean_microseconds() const {
    return searches == 0 ? 0 : spent.count() / static_cast<double>(searches);
  }
};

std::string length_or_none(std::optional<double> length) { return length ? rounded(*length) : "no route"; }

/// Runs one query, and says how it disagrees with its row, if it does. Only the search is timed.
std::optional<std::string> run_row(const ScenarioRow& row, const Grid& grid, Router& router, Report& report) {
  if (!grid.is_open(row.from)) return "the start is blocked";
  if (!grid.is_open(row.to)) return "the goal is blocked";
  const auto began = Clock::now();
  const std::optional<Route> route = router.find(row.from, row.to);
  report.spent += Clock::now() - began;
  ++report.searches;

  const auto fault = route ? detail::fault_in(*route, grid, Moves::eight, row.from, row.to) : std::nullopt;
  if (fault) return "the route found is illegal: " + *fault;
  const auto cost = route ? std::optional{route->cost()} : std::nullopt;
  if (row.agrees_with(cost)) return std::nullopt;
  return concat("expected ", length_or_none(row.length), ", found ", length_or_none(cost));
}

std::string thousandths(double number) { return rounded(std::round(number * 1000) / 1000); }

void write_text(const Report& report, const std::string& file, bool prepared, Output& output) {
  for (const auto& [row, cause] : report.mismatches) {
    output.write(
        concat(detail::printable(file), ':', row.line, ": ", row.from, " to ", row.to, ": ", cause, '\n'));
  }
  output.write(concat("queries     ", report.queries, "\nmismatches  ", report.mismatches.size(),
                      "\nmean time   ", thousandths(report.mean_microseconds()), " microseconds\n"));
  if (prepared) output.write(concat("preparing   ", thousandths(report.prepare_seconds), " seconds\n"));
}

void write_json(const Report& report, Output& output) {
  output.write(concat(R"({"queries": )", report.queries, R"(, "mismatches": )", report.mismatches.size(),
                      R"(, "mean_microseconds": )", rounded(report.mean_microseconds()),
                      R"(, "prepare_seconds": )", rounded(report.prepare_seconds),
                      R"(, "mismatched_rows": [)"));
  const char* separator = "";
  for (const auto& [row, cause] : report.mismatches) {
    output.write(concat(separator, R"({"line": )", row.line, R"(, "from": [)", row.from.x, ", ", row.from.y,
                        R"(], "to": [)", row.to.x, ", ", row.to.y, R"(], "cause": ")", cause, R"("})"));
    separator = ", ";
  }
  output.write("]}\n");
}

Grid load_grid(const std::string& path) {
  const detail::Input input = load(path);
  detail::Document document = detail::read_document(input, {});
  if (!document.companion.empty()) protect(document.companion);
  if (document.map.costs || document.map.rules.thin_walls) {
    throw Error({input.name},
                concat("a scenario needs a plain grid of open and blocked cells, but this map has ",
                       document.map.costs ? "costs." : "walls between its cells."));
  }
  return std::move(document.map.grid);
}

class ScenarioCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.text("FILE", "", "A Moving AI scenario (.scen). With none, or -, standard input.", file_);
    flags.text("--map", "MAP", "The map for every row. By default, the one that the row names.", map_);
    prepare_.declare(flags);
    destination_.declare(flags, {Format::text, Format::json});
  }

  int run() override {
    const Format format = destination_.format();
    if (map_ == "-" && (file_.empty() || file_ == "-")) {
      throw Error("the scenario and the map cannot both come from standard input. Name a file for one.");
    }
    const detail::Input input = load(file_);
    const std::vector<ScenarioPart> parts = detail::read_scenario(input);
    // Every map is found, and the output opened, before the long work begins.
    std::vector<std::string> maps;
    for (const ScenarioPart& part : parts) {
      protect(maps.emplace_back(map_.empty() ? detail::locate_map(part) : map_));
    }
    Grid grid = load_grid(maps[0]);
    Output output{destination_.path};

    Report report;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (i > 0 && maps[i] != maps[i - 1]) grid = load_grid(maps[i]);
      detail::check_fit(parts[i], grid, maps[i]);
      run_part(parts[i], grid, report);
    }
    std::sort(report.mismatches.begin(), report.mismatches.end(),
              [](const Mismatch& a, const Mismatch& b) { return a.row.line < b.row.line; });

    if (format == Format::json) {
      write_json(report, output);
    } else {
      write_text(report, input.name, prepare_.wanted(), output);
    }
    output.finish();
    return report.mismatches.empty() ? answered : no_answer;
  }

 private:
  void run_part(const ScenarioPart& part, const Grid& grid, Report& report) const {
    Router router{grid, {.moves = Moves::eight}};
    report.prepare_seconds += prepare_.apply(router);
    Progress progress{"running queries"};
    for (std::size_t i = 0; i < part.rows.size(); ++i) {
      auto cause = run_row(part.rows[i], grid, router, report);
      if (cause) report.mismatches.push_back({part.rows[i], std::move(*cause)});
      progress.update(static_cast<double>(i + 1) / static_cast<double>(part.rows.size()));
    }
    report.queries += std::ssize(part.rows);
  }

  std::string file_;
  std::string map_;
  PrepareFlags prepare_;
  Destination destination_;
};

const Registration registration{{
    .name = "scenario",
    .summary = "Run, check and time a Moving AI scenario.",
    .examples = "gridwalk scenario arena.map.scen\n"
                "gridwalk scenario arena.map.scen --prepare --format json\n"
                "gridwalk scenario queries.scen --map maps/arena.map",
    .make = make_command<ScenarioCommand>,
}};

}  // namespace
}  // namespace gridwalk::cli
