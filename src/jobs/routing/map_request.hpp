#pragma once

// What `route` and `field` share: a map, the rules for moving on it, and places on it in cells or metres.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "jobs/document.hpp"
#include "jobs/routing/rules.hpp"

namespace gridwalk::jobs {

struct MapRequest {
  Input input;
  ReadOptions options = {};
  RuleChoices rules = {};
  /// Whether places, lengths and costs are in a ROS map's metres.
  bool in_metres = false;
};

/// A place that a user gives: a cell's column and row, or metres.
struct Position {
  Point at;
  /// As it was written, for messages.
  std::string text = {};
};

/// A map that is read, with its rules settled.
struct RuledMap {
  std::shared_ptr<const Document> document;
  Rules rules = {};
  /// Set when the user works in metres.
  std::optional<World> world = {};

  [[nodiscard]] const Map& map() const { return document->map; }
  /// In the user's unit.
  [[nodiscard]] double cell_side() const { return world ? world->resolution : 1; }
  [[nodiscard]] Cell cell_at(Point point) const;
};

/// `from` and `to` are the ends that the user gave, which can settle how the map is read. With `needs_ends`,
/// the map must show its own.
[[nodiscard]] RuledMap read_ruled_map(const MapRequest& request, const std::vector<Position>& from,
                                      const std::vector<Position>& to, bool needs_ends, Listener& listener);

/// The ends that were given, or else those that the map shows. Throws if there are none, and for a place in
/// metres where the walker cannot stand.
[[nodiscard]] std::vector<Cell> starts_on(const RuledMap& map, const std::vector<Position>& from);
[[nodiscard]] std::vector<Cell> goals_on(const RuledMap& map, const std::vector<Position>& to);

}  // namespace gridwalk::jobs
