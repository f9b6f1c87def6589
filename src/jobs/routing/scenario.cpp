#include "jobs/routing/scenario.hpp"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

#include "formats/moving_ai/scenario.hpp"
#include "formats/results/scenario_report.hpp"
#include "jobs/document.hpp"
#include "jobs/routing/prepare.hpp"
#include "search/route_check.hpp"

namespace gridwalk::jobs {
namespace {

using detail::ScenarioPart;
using detail::ScenarioReport;
using detail::ScenarioRow;

std::string length_or_none(std::optional<double> length) { return length ? rounded(*length) : "no route"; }

/// Runs one query, and says how it disagrees with its row, if it does. Only the search is timed.
std::optional<std::string> run_row(const ScenarioRow& row, const Grid& grid, Router& router,
                                   detail::Timing& searches) {
  if (!grid.is_open(row.from)) return "the start is blocked";
  if (!grid.is_open(row.to)) return "the goal is blocked";
  const auto began = std::chrono::steady_clock::now();
  const std::optional<Route> route = router.find(row.from, row.to);
  searches.spent += std::chrono::steady_clock::now() - began;
  ++searches.count;

  const auto fault = route ? detail::fault_in(*route, grid, Moves::eight, row.from, row.to) : std::nullopt;
  if (fault) return "the route found is illegal: " + *fault;
  const auto cost = route ? std::optional{route->cost()} : std::nullopt;
  if (row.agrees_with(cost)) return std::nullopt;
  return concat("expected ", length_or_none(row.length), ", found ", length_or_none(cost));
}

void run_part(const ScenarioPart& part, const Grid& grid, const ScenarioRequest& request,
              ScenarioReport& report, Listener& listener) {
  Router router{grid, {.moves = Moves::eight}};
  if (request.prepare) {
    report.prepare_seconds = report.prepare_seconds.value_or(0) + prepare(router, *request.prepare, listener);
  }
  const Progress progress = listener.begin("running queries");
  for (std::size_t i = 0; i < part.rows.size(); ++i) {
    const ScenarioRow& row = part.rows[i];
    auto cause = run_row(row, grid, router, report.searches);
    if (cause) report.mismatches.push_back({row.line, row.from, row.to, std::move(*cause)});
    if (!progress(static_cast<double>(i + 1) / static_cast<double>(part.rows.size()))) cancel();
  }
  report.queries += std::ssize(part.rows);
}

Grid plain_grid(const Input& input, Listener& listener) {
  Map map = read_document(input, {}, listener).map;
  if (map.costs || map.rules.thin_walls) {
    throw Error({input.name},
                concat("a scenario needs a plain grid of open and blocked cells, but this map has ",
                       map.costs ? "costs." : "walls between its cells."));
  }
  return std::move(map.grid);
}

}  // namespace

ScenarioAnswer scenario(const ScenarioRequest& request, Listener& listener) {
  const std::vector<ScenarioPart> parts = detail::read_scenario(request.input);
  std::vector<std::string> maps;
  for (const ScenarioPart& part : parts) {
    listener.reading(maps.emplace_back(request.map.empty() ? detail::locate_map(part) : request.map));
  }
  Grid grid = plain_grid(request.load(maps[0]), listener);
  request.ready();

  const auto report = std::make_shared<ScenarioReport>(ScenarioReport{request.input.name});
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0 && maps[i] != maps[i - 1]) grid = plain_grid(request.load(maps[i]), listener);
    detail::check_fit(parts[i], grid, maps[i]);
    run_part(parts[i], grid, request, *report, listener);
  }
  std::sort(report->mismatches.begin(), report->mismatches.end(),
            [](const auto& a, const auto& b) { return a.line < b.line; });
  return {{.text = [report](Sink& sink) { detail::write_scenario_text(*report, sink); },
           .json = [report](Sink& sink) { detail::write_scenario_json(*report, sink); }},
          report->mismatches.empty()};
}

}  // namespace gridwalk::jobs
