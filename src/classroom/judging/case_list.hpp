#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "classroom/suite.hpp"

namespace gridwalk::detail {

/// The largest input that a program must handle unless it is told otherwise. That is the forecast's own
/// bound. The other exercises state none, and get the size of the largest worked maze.
[[nodiscard]] Size judged_size(Exercise exercise);

/// What a program is judged on: the worked examples, a suite, and the extreme cases. Each is laid out as the
/// exercise's statement describes, a row a line.
class CaseList {
 public:
  /// Throws as `check_room` does.
  CaseList(Exercise exercise, Size size, std::uint64_t seed, int random_cases);

  [[nodiscard]] std::size_t size() const { return examples_.size() + suite_.size() + extremes_.size(); }
  [[nodiscard]] std::size_t examples() const { return examples_.size(); }
  [[nodiscard]] Case operator[](std::size_t index) const;

 private:
  std::vector<Case> examples_;
  Suite suite_;
  std::vector<Case> extremes_;
};

}  // namespace gridwalk::detail
