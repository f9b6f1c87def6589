#include "gridwalk/router.hpp"

#include <mutex>

#include "casts.hpp"
#include "gridwalk/batch.hpp"
#include "results.hpp"

namespace gridwalk::python {
namespace {

using Cells = std::vector<Cell>;
using Pairs = std::vector<std::pair<Cell, Cell>>;

Router router_for(const Map& map, const Rules& rules) {
  return map.costs ? Router(map.grid, *map.costs, rules) : Router(map.grid, rules);
}

std::vector<Query> queries_of(const Pairs& pairs) {
  std::vector<Query> queries;
  queries.reserve(pairs.size());
  for (const auto& [from, to] : pairs) queries.push_back({from, to});
  return queries;
}

/// A router that any Python thread may call: they take turns. Every method runs without the GIL.
class SharedRouter {
 public:
  SharedRouter(const MapHandle& map, std::optional<int> moves, std::optional<CutCorners> corners,
               double radius, bool nearest, bool fewest_turns, bool smooth)
      : map_(map), setting_(route_setting(map, false)) {
    const std::shared_lock lock(map_->lock);
    const Rules& own = map_->document.map.rules;
    router_ = router_for(map_->document.map,
                         {moves ? static_cast<Moves>(*moves) : own.moves, corners.value_or(own.cut_corners),
                          radius, nearest, fewest_turns, smooth, own.thin_walls});
  }

  SharedRouter(const SharedRouter& other) : map_(other.map_), setting_(other.setting_) {
    const Turn turn(other);
    router_ = other.router_;
  }

  std::optional<ShownRoute> find(const Cells& from, const Cells& to) {
    const Turn turn(*this);
    return shown(from.size() == 1 && to.size() == 1 ? router_->find(from[0], to[0]) : router_->find(from, to),
                 setting_);
  }

  std::optional<double> cost(Cell from, Cell to) {
    const Turn turn(*this);
    return router_->cost(from, to);
  }

  ShownField field(const Cells& from, double limit) {
    const Turn turn(*this);
    return {router_->field(from, limit), field_setting(map_, from)};
  }

  std::vector<std::optional<ShownRoute>> routes(const Pairs& pairs, int threads) {
    const Turn turn(*this);
    std::vector<std::optional<ShownRoute>> all;
    for (auto& route : find_routes(*router_, queries_of(pairs), threads))
      all.push_back(shown(std::move(route), setting_));
    return all;
  }

  std::vector<std::optional<double>> costs(const Pairs& pairs, int threads) {
    const Turn turn(*this);
    return find_costs(*router_, queries_of(pairs), threads);
  }

  std::vector<std::vector<std::optional<double>>> table(const Cells& from, const Cells& to, int threads) {
    const Turn turn(*this);
    return cost_table(*router_, from, to, threads);
  }

  /// An exception in `progress`, or Ctrl-C, cancels the work and then goes on up to the caller.
  std::tuple<std::string, std::size_t, bool> prepare(std::size_t memory, double work,
                                                     const py::function& progress) {
    std::exception_ptr raised;
    const auto report = [&](double done) {
      const py::gil_scoped_acquire locked;
      bool go_on = false;
      in_progress = true;
      try {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set();
        go_on = progress(done).cast<bool>();
      } catch (const py::error_already_set&) {
        raised = std::current_exception();
      }
      in_progress = false;
      return go_on;
    };
    const Turn turn(*this);
    const Preparation preparation = router_->prepare({memory, work, report});
    if (raised) std::rethrow_exception(raised);
    return {preparation.method, preparation.memory, preparation.cancelled};
  }

 private:
  struct Turn {
    explicit Turn(const SharedRouter& router) {
      check_not_in_progress();
      own = std::unique_lock(router.lock_);
      map = std::shared_lock(router.map_->lock);
    }

    std::unique_lock<std::mutex> own;
    std::shared_lock<std::shared_mutex> map;
  };

  MapHandle map_;
  std::shared_ptr<const Setting<Route>> setting_;
  mutable std::mutex lock_;
  std::optional<Router> router_;
};

}  // namespace

void bind_router(py::module_& module) {
  const auto make = [](const MapHandle& map, std::optional<int> moves, std::optional<CutCorners> corners,
                       double radius, bool nearest, bool fewest_turns, bool smooth) {
    return std::make_unique<SharedRouter>(map, moves, corners, radius, nearest, fewest_turns, smooth);
  };
  py::class_<SharedRouter>(module, "Router")
      .def_static("make", make, Unlocked())
      .def(
          "copy", [](const SharedRouter& router) { return std::make_unique<SharedRouter>(router); },
          Unlocked())
      .def("find", &SharedRouter::find, Unlocked())
      .def("cost", &SharedRouter::cost, Unlocked())
      .def("field", &SharedRouter::field, Unlocked())
      .def("routes", &SharedRouter::routes, Unlocked())
      .def("costs", &SharedRouter::costs, Unlocked())
      .def("table", &SharedRouter::table, Unlocked())
      .def("prepare", &SharedRouter::prepare, Unlocked());
}

}  // namespace gridwalk::python
