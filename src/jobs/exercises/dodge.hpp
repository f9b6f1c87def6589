#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "gridwalk/dodge.hpp"
#include "jobs/document.hpp"

namespace gridwalk::jobs {

/// What either kind of dodging asks.
struct DodgeQuery {
  /// Ends in place of those that the map shows.
  std::optional<Cell> from = {};
  std::vector<Cell> to = {};
  DodgeRules rules = {};
};

struct DodgeRequest {
  /// A maze with clouds drawn in it.
  Input input;
  /// The way that `c` drifts. The default is east.
  std::optional<Wind> wind = {};
  bool wrap = false;
  DodgeQuery query = {};
};

struct TimetableRequest {
  std::shared_ptr<const Document> document;
  Timetable timetable;
  DodgeQuery query = {};
};

struct DodgeAnswer : Answer {
  /// The clouds that were read, whether or not there is a way out.
  std::shared_ptr<const Clouds> clouds = {};
};

/// The earliest way out that no cloud touches. Its text is a frame for each minute.
[[nodiscard]] DodgeAnswer dodge(const DodgeRequest& request, Listener& listener);

/// The earliest way across any map that nothing in a timetable touches.
[[nodiscard]] Answer dodge(const TimetableRequest& request, Listener& listener);

}  // namespace gridwalk::jobs
