// Every method of `prepare`, under edits.

#include <gtest/gtest.h>

#include <thread>

#include "prepared/changing_map.hpp"
#include "prepared/reference.hpp"
#include "support/grids.hpp"

namespace gridwalk::test {
namespace {

std::vector<std::optional<Route>> find_each(Router& router, std::span<const Query> queries) {
  std::vector<std::optional<Route>> routes;
  for (const Query query : queries) routes.push_back(router.find(query.from, query.to));
  return routes;
}

void expect_field_follows(ChangingMap& map, Router& router, std::optional<Field>& field, Cell& source) {
  if (field && router.can_stand(source)) {
    router.update(*field);
  } else {
    field = router.field(source = map.open_cell());
  }
  const auto best = map.spread(source);
  for (std::size_t i = 0; i < best.size(); ++i) {
    ASSERT_NEAR(field->values()[i], best[i].first, 1e-11 * std::abs(best[i].first)) << "cell " << i;
  }
}

/// Edits, queries, batches, fields and copies in a seeded order. The first router is never replaced.
void run_sequence(ChangingMap& map, const PrepareOptions& options, int length, bool with_links, int threads) {
  std::vector<Router> routers(3, map.router());
  const std::string method = routers[0].prepare(options).method;
  ASSERT_FALSE(method.starts_with("unprepared")) << method;
  std::optional<Field> field;
  Cell source;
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
    } else if (action == 17) {
      expect_field_follows(map, routers[0], field, source);
    } else if (action == 18 && with_links) {
      map.forbid_or_allow(routers);
    } else if (with_links && options.memory == landmark_budget().memory) {
      map.add_link(routers);
    }
  }
}

TEST(ChangingMaps, KeepEveryMethodExact) {
  for (int trial = 0; trial < rounds(20) && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    ChangingMap map({54, 32}, rules_numbered(trial), palette_numbered(trial), trial % 3 * 0.1, trial);
    const bool unit = palette_numbered(trial).empty();
    run_sequence(map, trial % 4 == 1 && !unit ? landmark_budget() : PrepareOptions{}, 60,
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
    ChangingMap map({46, 30}, eight, palette_numbered(trial), 0.15, trial);
    run_sequence(map, trial % 4 == 1 ? landmark_budget() : PrepareOptions{}, 80, trial % 4 == 2, 3);
  }
}

TEST(ChangingMapThreads, RepairOneIndexFromCopiesOfTheirOwn) {
  for (const int number : {0, 3}) {
    ChangingMap map({46, 30}, eight, palette_numbered(number), 0.15, 1);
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
  ASSERT_EQ(router.prepare().method, overlay_method);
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
    router.prepare(trial % 3 == 2 ? landmark_budget() : PrepareOptions{});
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
  ASSERT_EQ(router.prepare().method, overlay_method);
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

}  // namespace
}  // namespace gridwalk::test
