// Every method of `prepare`, under edits.

#include <gtest/gtest.h>

#include <cstdlib>
#include <thread>

#include "prepared/changing_map.hpp"
#include "prepared/heap_watch.hpp"
#include "prepared/reference.hpp"
#include "search/prepared/overlay/overlay_search.hpp"
#include "search/router/router_access.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

using detail::OverlaySearch;

constexpr Rules eight{.moves = Moves::eight};
constexpr std::string_view overlay = "tile overlay with landmarks";
/// Too little for an overlay of these maps.
const PrepareOptions light{.memory = 150'000};

/// `GRIDWALK_ROUNDS` asks for a longer run.
int rounds(int usual) {
  const char* times = std::getenv("GRIDWALK_ROUNDS");
  return usual * (times != nullptr ? std::atoi(times) : 1);
}

Palette palette(int number) {
  const std::vector<Palette> all{{1, 2, 3, 9},      {0, 1, 1, 2},   {0.1, 0.7, 0.8, 0.3, 0.2}, {},
                                 {0, 0, 0, 5},      {1, 1, 1, 1.5}, {2e9, 3e9, 7e9},           {1, 1, 1, 255},
                                 {1e-9, 3e-9, 4e-9}};
  return all[number % all.size()];
}

Rules rules(int number) {
  const std::vector<Rules> all{eight,
                               {},
                               {.moves = Moves::eight, .cut_corners = CutCorners::one},
                               {.moves = Moves::eight, .cut_corners = CutCorners::both, .wrap = true},
                               {.moves = Moves::eight, .thin_walls = true},
                               {.hex = Hex::odd_r},
                               {.hex = Hex::even_q, .wrap = true},
                               {.moves = Moves::eight, .diagonal = 1.5, .mean_costs = true},
                               {.moves = Moves::eight, .footprint = 2},
                               {.wrap = true}};
  return all[number % all.size()];
}

bool is_prepared(const Router& router) { return detail::RouterAccess::prepared(router); }

void expect_best(ChangingMap& map, Router& router, std::span<const Query> queries) {
  const auto best = map.spread(queries[0].from);
  for (const Query query : queries) {
    const std::optional<Route> route = router.find(query.from, query.to);
    ASSERT_TRUE(map.is_best(route, query, best));
    ASSERT_EQ(router.cost(query.from, query.to), route ? std::optional{route->cost()} : std::nullopt);
  }
}

std::vector<std::optional<Route>> find_each(Router& router, std::span<const Query> queries) {
  std::vector<std::optional<Route>> routes;
  for (const Query query : queries) routes.push_back(router.find(query.from, query.to));
  return routes;
}

/// Edits, queries, batches, fields and copies in a seeded order. The first router is never replaced.
void run_sequence(ChangingMap& map, const PrepareOptions& options, int length, bool with_links, int threads) {
  std::vector<Router> routers(3, map.router());
  const std::string method = routers[0].prepare(options).method;
  ASSERT_FALSE(method.starts_with("unprepared")) << method;
  for (int step = 0; step < length && !testing::Test::HasFailure(); ++step) {
    SCOPED_TRACE(method + ", step " + std::to_string(step));
    Router& router = routers[std::max(0, map.below(5) - 2)];
    const int action = map.below(20);
    if (action < 8) {
      map.edit();
    } else if (action < 14) {
      expect_best(map, router, map.queries(1 + map.below(12)));
    } else if (action < 16) {
      const std::vector<Query> queries = map.queries(30);
      const auto before = action == 14 ? find_each(router, queries) : find_routes(router, queries, threads);
      ASSERT_EQ(action == 14 ? find_routes(router, queries, threads) : find_each(router, queries), before);
      expect_best(map, router, queries);
    } else if (action == 16) {
      routers[1 + map.below(2)] = routers[0];
    } else if (action == 18 && with_links) {
      map.forbid_or_allow(routers);
    } else if (with_links && options.memory == light.memory) {
      map.add_link(routers);
    }
  }
}

TEST(Overlay, IsExactBetweenAnyEndsOnMapsOfAnyShape) {
  const std::vector<Cell> sizes{{2, 2}, {16, 16}, {2, 50}, {46, 4}, {18, 32}, {30, 30}, {48, 34}};
  for (int trial = 0; trial < rounds(70); ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map(sizes[trial % sizes.size()], rules(trial), palette(trial), trial % 4 * 0.08, trial);
    const std::vector<Query> queries = map.queries(40);
    const detail::Terrain terrain = map.graph().terrain();
    const detail::Partition partition(terrain.width, terrain.height, rules(trial).wrap);
    const PrepareOptions options;
    detail::Budget budget(options, 0);
    const detail::Overlay index(terrain, partition, detail::WeightScale(terrain.summary->typical()), budget);
    OverlaySearch search(partition);
    const auto best = map.spread(queries[0].from);
    for (const Query& query : queries) {
      const auto outcome = search.run(index, terrain, {.from = {&query.from, 1}, .to = {&query.to, 1}});
      const bool found = outcome == OverlaySearch::Outcome::found;
      ASSERT_TRUE(map.is_best(found ? std::optional{search.route(map.graph(), query.from)} : std::nullopt,
                              query, best));
    }
  }
}

TEST(ChangingMaps, KeepEveryMethodExact) {
  for (int trial = 0; trial < rounds(30) && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map({54, 32}, rules(trial), palette(trial), trial % 3 * 0.1, trial);
    const bool unit = palette(trial).empty();
    run_sequence(map, trial % 4 == 1 && !unit ? light : PrepareOptions{}, 60,
                 trial % 3 == 2 || trial % 8 == 1, 1);
  }
}

TEST(ChangingMaps, KeepHubLabelsExact) {
  for (int trial = 0; trial < rounds(12) && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map({24, 20}, every_way_of_moving()[trial % 4], {}, 0.1 + trial % 3 * 0.12, trial);
    run_sequence(map, {}, 150, trial % 6 == 5, 1);
  }
}

TEST(ChangingMapThreads, GiveWhatOneRouterWould) {
  for (int trial = 0; trial < rounds(4) && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map({46, 30}, eight, palette(trial), 0.15, trial);
    run_sequence(map, trial % 4 == 1 ? light : PrepareOptions{}, 80, trial % 4 == 2, 3);
  }
}

TEST(ChangingMapThreads, RepairOneIndexFromCopiesOfTheirOwn) {
  for (const int number : {0, 3}) {
    ChangingMap map({46, 30}, eight, palette(number), 0.15, 1);
    Router alone = map.router();
    alone.prepare();
    std::vector<Router> copies(3, alone);
    for (int round = 0; round < 8; ++round) {
      for (int i = 0; i < 3; ++i) map.edit();
      const std::vector<Query> queries = map.queries(round == 4 ? 1500 : 20);
      std::vector<std::vector<std::optional<Route>>> routes(copies.size());
      std::vector<std::thread> threads;
      for (std::size_t i = 0; i < copies.size(); ++i) {
        threads.emplace_back([&, i] { routes[i] = find_each(copies[i], queries); });
      }
      for (std::thread& thread : threads) thread.join();
      EXPECT_EQ(routes, std::vector(copies.size(), find_each(alone, queries)));
      expect_best(map, alone, std::span(queries).first(20));
      for (Router& copy : copies) copy = alone;
    }
  }
}

TEST(ChangingMaps, LeaveTheOverlaysRoutesAsIfItWereNew) {
  ChangingMap map({76, 61}, eight, {1, 1, 1, 2}, 0.05, 2);
  Router router = map.router();
  ASSERT_EQ(router.prepare().method, overlay);
  for (int round = 0; round < 12; ++round) {
    map.costs->fill({map.below(70), map.below(55), 6, 6}, 1 + map.below(3));
    static_cast<void>(
        router.find(router.nearest_open({0, 0}).value(), router.nearest_open({75, 60}).value()));
  }
  ASSERT_TRUE(is_prepared(router));
  Router fresh = map.router();
  fresh.prepare();
  const std::vector<Query> queries = random_queries(map.grid, 200, 1);
  EXPECT_EQ(find_each(router, queries), find_each(fresh, queries));
}

TEST(ChangingMaps, GiveAnIndexBackAsSoonAsADoorShutsAgain) {
  Grid grid = landscape(60, 50, 1);
  Router router{grid, eight};
  router.prepare();
  const Cell door = random_open_cells(grid, 1, 1)[0];
  grid.set_open(door, false);
  EXPECT_FALSE(is_prepared(router));
  grid.set_open(door, true);
  EXPECT_TRUE(is_prepared(router));
  grid = Grid(grid);
  EXPECT_TRUE(is_prepared(router));
}

TEST(ChangingMapThreads, RepairOnceQueriesHavePaidAndKeepTheirAnswers) {
  for (int trial = 0; trial < 6; ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map({trial % 3 == 1 ? 166 : 50, trial % 3 == 1 ? 106 : 40}, eight,
                    trial % 3 == 0 ? Palette{} : Palette{2, 3}, 0.1, 2);
    Router router = map.router();
    router.prepare(trial % 3 == 2 ? light : PrepareOptions{});
    if (map.costs) map.costs->fill({0, 0, map.grid.width(), map.grid.height()}, 1);
    map.grid.fill({20, 5, 2, 30}, false);
    std::vector<Query> queries;
    for (int seed = 0; seed < (trial % 3 == 1 ? 1 : 8); ++seed) {
      for (const Query query : random_queries(map.grid, 600, seed)) queries.push_back(query);
    }
    static_cast<void>(router.find(queries[0].from, queries[0].to));
    EXPECT_FALSE(is_prepared(router));
    const auto routes = trial < 3 ? find_each(router, queries) : find_routes(router, queries, 2);
    // A batch repairs only as it begins, and between its rounds.
    if (trial >= 3) static_cast<void>(find_routes(router, std::span(queries).first(1)));
    EXPECT_TRUE(is_prepared(router));
    EXPECT_TRUE((trial < 3 ? find_routes(router, queries, 2) : find_each(router, queries)) == routes);
  }
}

TEST(ChangingMaps, AreNotRepairedWhileTheyChangeFasterThanTheyAreSearched) {
  Grid grid(166, 106);
  Costs costs(166, 106);
  Router router{grid, costs, eight};
  router.prepare();
  for (int frame = 0; frame < 60; ++frame) {
    costs.fill({0, 0, 166, 106}, 2 + frame % 2);
    EXPECT_EQ(router.cost({0, 0}, {165, 0}), 165 * (2 + frame % 2));
    ASSERT_FALSE(is_prepared(router)) << frame;
  }
}

TEST(ChangingMaps, KeepACopysForbiddenMovesToItself) {
  const Grid grid(60, 1);
  const Costs costs(60, 1, 2);
  Router router{grid, costs};
  ASSERT_EQ(router.prepare().method, overlay);
  Router copy = router;
  copy.forbid({30, 0}, {31, 0});
  EXPECT_EQ(copy.cost({0, 0}, {59, 0}), std::nullopt);
  EXPECT_EQ(copy.cost({59, 0}, {0, 0}), 118);
  EXPECT_EQ(router.cost({0, 0}, {59, 0}), 118);
}

TEST(ChangingMaps, LetLandmarksHearOfALinkWhoseFarEndOpens) {
  Grid grid(90, 9);
  const Costs costs(90, 9, 3);
  grid.fill({40, 0, 1, 8}, false);
  Router router{grid, costs};
  router.add_link({{0, 0}, {88, 0}, 1});
  grid.set_open({88, 0}, false);
  ASSERT_EQ(router.prepare().method, "A* with 16 landmarks");
  grid.set_open({88, 0}, true);
  EXPECT_EQ(router.cost({30, 0}, {89, 0}), 94);
}

TEST(PreparedCosts, PassOnWhatWholeNumbersCannotHold) {
  // Walls of dear cells, and roads far cheaper than the common cost.
  for (const Palette& extremes : {Palette{1, 1, 1e15}, Palette{1e-14, 3e-14, 1, 1, 1, 1, 1, 1, 1, 1}}) {
    ChangingMap map({60, 30}, eight, extremes, 0, 3);
    for (int y = 0; y < 30; ++y) map.costs->set({30, y}, extremes[2] * 1e6);
    for (int x = 0; x < 60; ++x) {
      for (int y = 0; y < 4; ++y) map.costs->set({x, y}, extremes[(x * 7 + y * x / 3) % 2]);
    }
    map.costs->fill({30, 0, 1, 4}, extremes[0] == 1 ? 1e21 : extremes[0]);
    Router router = map.router();
    Router plain = map.router();
    ASSERT_EQ(router.prepare().method, overlay);
    for (int y = 0; y < 30; ++y) {
      const double cost = plain.cost({0, y}, {59, y / 2}).value();
      EXPECT_NEAR(router.cost({0, y}, {59, y / 2}).value(), cost, 1e-10 * cost);
    }
  }
}

TEST(PreparedCosts, StopAtALimit) {
  ChangingMap map({70, 40}, {.moves = Moves::eight, .limit = 90.05}, {1, 2, 3}, 0.1, 1);
  Router router = map.router();
  ASSERT_EQ(router.prepare().method, overlay);
  for (int round = 0; round < 5; ++round) expect_best(map, router, map.queries(60));
}

TEST(PreparedCosts, StepDownAsTheBudgetShrinksAndKeepWithinIt) {
  ChangingMap map({90, 70}, eight, {1, 2, 5}, 0.1, 1);
  Router router = map.router();
  expect_best(map, router, map.queries(5));
  const std::vector<std::pair<std::size_t, std::string_view>> ladder{
      {1'700'000, overlay},
      {1'400'000, "A* with 16 landmarks"},
      {120'000, "A* with 2 landmarks"},
      {80'000, "unprepared search (an index is over the memory budget)"}};
  for (const auto& [memory, method] : ladder) {
    router.prepare({.memory = 0});
    const HeapWatch heap;
    const Preparation done = router.prepare({.memory = memory});
    EXPECT_EQ(done.method, method);
    EXPECT_LE(done.memory, memory);
    EXPECT_LE(heap.peak_bytes(), static_cast<std::ptrdiff_t>(memory));
    expect_best(map, router, map.queries(20));
  }
  EXPECT_EQ(router.prepare({.work = 0.01}).method, "A* with 6 landmarks");
  EXPECT_EQ(router.prepare({.work = 0}).method, "unprepared search (an index is over the work budget)");
}

TEST(PreparedCosts, ReportProgressAndCanBeCancelledAtAnyReport) {
  ChangingMap map({120, 100}, eight, {1, 2, 5}, 0.1, 1);
  Router router = map.router();
  for (const std::size_t memory : {256U << 20, 1U << 20}) {
    std::vector<double> heard;
    const auto listen = [&](double done) { return heard.push_back(done), true; };
    EXPECT_FALSE(router.prepare({.memory = memory, .progress = listen}).cancelled);
    ASSERT_GE(heard.size(), 4U);
    EXPECT_TRUE(std::ranges::is_sorted(heard) && heard.front() == 0 && heard.back() == 1);
    for (std::size_t allowed = 0; allowed < heard.size(); allowed += 2) {
      std::size_t asked = 0;
      EXPECT_TRUE(router.prepare({.memory = memory, .progress = [&](double) { return asked++ < allowed; }})
                      .cancelled);
      EXPECT_EQ(asked, allowed + 1);
      EXPECT_FALSE(is_prepared(router));
    }
  }
}

TEST(PreparedCosts, AllocateNothingOnceWarm) {
  if (!HeapWatch::works()) GTEST_SKIP() << "the sanitizer has its own allocator";
  ChangingMap map({70, 50}, eight, {1, 2, 5}, 0.1, 1);
  Router router = map.router();
  const std::vector<Query> queries = map.queries(50);
  for (const PrepareOptions& options : {PrepareOptions{}, light}) {
    router.prepare(options);
    for (const Query query : queries) static_cast<void>(router.find(query.from, query.to));
    const HeapWatch heap;
    for (const Query query : queries) static_cast<void>(router.find(query.from, query.to));
    EXPECT_EQ(heap.allocations(), 0U);
  }
}

}  // namespace
}  // namespace gridwalk::test
