#include "jobs/routing/scenario.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "formats/moving_ai/changing_scenario.hpp"
#include "formats/moving_ai/scenario.hpp"
#include "formats/moving_ai/water.hpp"
#include "formats/results/scenario_report.hpp"
#include "jobs/document.hpp"
#include "jobs/routing/prepare.hpp"
#include "search/route_check.hpp"

namespace gridwalk::jobs {
namespace {

using detail::ScenarioReport;
using detail::ScenarioRow;

constexpr Rules scenario_rules{.moves = Moves::eight};

std::string length_or_none(std::optional<double> length) { return length ? rounded(*length) : "no route"; }

template <class Work>
void add_time(detail::Timing& timing, Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  timing.spent += std::chrono::steady_clock::now() - began;
  ++timing.count;
}

/// Runs rows on one map, which may be edited between them, and adds them to a report.
class RowRunner {
 public:
  RowRunner(const Grid& grid, const ScenarioRequest& request, ScenarioReport& report, Listener& listener,
            const std::vector<Link>& forbidden = {})
      : grid_(grid), router_(grid, scenario_rules), report_(report) {
    for (const Link& move : forbidden) router_.forbid(move.from, move.to);
    if (request.prepare) {
      report.prepare_seconds =
          report.prepare_seconds.value_or(0) + prepare(router_, *request.prepare, listener);
    }
    progress_ = listener.begin("running queries");
  }

  /// It is number `index` of `count`.
  void run(const ScenarioRow& row, std::size_t index, std::size_t count) {
    if (auto cause = disagreement(row))
      report_.mismatches.push_back({row.line, row.from, row.to, std::move(*cause)});
    ++report_.queries;
    if (!progress_(static_cast<double>(index + 1) / static_cast<double>(count))) cancel();
  }

 private:
  /// Only the search is timed.
  std::optional<std::string> disagreement(const ScenarioRow& row) {
    if (!grid_.is_open(row.from)) return "the start is blocked";
    if (!grid_.is_open(row.to)) return "the goal is blocked";
    std::optional<Route> route;
    add_time(report_.searches, [&] { route = router_.find(row.from, row.to); });

    const auto fault = route ? detail::fault_in(*route, grid_, Moves::eight, row.from, row.to) : std::nullopt;
    if (fault) return "the route found is illegal: " + *fault;
    const auto cost = route ? std::optional{route->cost()} : std::nullopt;
    if (row.agrees_with(cost)) return std::nullopt;
    return concat("expected ", length_or_none(row.length), ", found ", length_or_none(cost));
  }

  const Grid& grid_;
  Router router_;
  ScenarioReport& report_;
  Progress progress_;
};

Map plain_map(const Input& input, Listener& listener) {
  Map map = read_document(input, {}, listener).map;
  if (map.costs || map.rules.thin_walls) {
    throw Error({input.name},
                concat("a scenario needs a plain grid of open and blocked cells, but this map has ",
                       map.costs ? "costs." : "walls between its cells."));
  }
  return map;
}

/// Either all of them start on water, or none does. Those on land keep a router with no forbidden moves.
void run_rows(std::span<const ScenarioRow> rows, Map map, const ScenarioRequest& request,
              ScenarioReport& report, Listener& listener) {
  if (rows.empty()) return;
  const std::vector<Link> shore = detail::open_water(map, {&rows.front().from, 1}, scenario_rules);
  RowRunner runner(map.grid, request, report, listener, shore);
  for (std::size_t row = 0; row < rows.size(); ++row) runner.run(rows[row], row, rows.size());
}

void run_on_fixed_maps(const ScenarioRequest& request, ScenarioReport& report, Listener& listener) {
  const std::vector<detail::ScenarioPart> parts = detail::read_scenario(request.input);
  std::vector<std::string> maps;
  for (const detail::ScenarioPart& part : parts) {
    listener.reading(maps.emplace_back(request.map.empty() ? detail::locate_map(part) : request.map));
  }
  Map map = plain_map(request.load(maps[0]), listener);
  request.ready();
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0 && maps[i] != maps[i - 1]) map = plain_map(request.load(maps[i]), listener);
    detail::check_fit(parts[i], map.grid, maps[i]);
    std::vector<ScenarioRow> ashore;
    std::vector<ScenarioRow> afloat;
    for (const ScenarioRow& row : parts[i].rows)
      (map.water && map.water->is_open(row.from) ? afloat : ashore).push_back(row);
    run_rows(ashore, map, request, report, listener);
    run_rows(afloat, map, request, report, listener);
  }
  std::sort(report.mismatches.begin(), report.mismatches.end(),
            [](const auto& a, const auto& b) { return a.line < b.line; });
}

void run_on_changing_map(const ScenarioRequest& request, ScenarioReport& report, Listener& listener) {
  if (!request.map.empty()) {
    throw Error({request.input.name}, concat("a version 2 scenario builds its map from patches. Leave out ",
                                             Hint::name("map"), '.'));
  }
  const detail::ChangingScenario changing = detail::read_changing_scenario(request.input, request.load);
  listener.reading(changing.patch_file);
  request.ready();
  Grid grid(changing.width, changing.height);
  detail::Timing& edits = report.edits.emplace();
  // The first patches lay out the map, so it is prepared only when the first query comes.
  std::optional<RowRunner> runner;
  for (std::size_t row = 0; row < changing.rows.size(); ++row) {
    if (const auto* patch = std::get_if<detail::PatchRow>(&changing.rows[row])) {
      add_time(edits, [&] { grid.paste(patch->corner, changing.patches[patch->patch]); });
      continue;
    }
    if (!runner) runner.emplace(grid, request, report, listener);
    runner->run(std::get<ScenarioRow>(changing.rows[row]), row, changing.rows.size());
  }
}

}  // namespace

ScenarioAnswer scenario(const ScenarioRequest& request, Listener& listener) {
  const auto report = std::make_shared<ScenarioReport>(ScenarioReport{request.input.name});
  (detail::is_changing_scenario(request.input) ? run_on_changing_map : run_on_fixed_maps)(request, *report,
                                                                                          listener);
  return {{.text = [report](Sink& sink) { detail::write_scenario_text(*report, sink); },
           .json = [report](Sink& sink) { detail::write_scenario_json(*report, sink); }},
          report->mismatches.empty()};
}

}  // namespace gridwalk::jobs
