#pragma once

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "search/prepared/method.hpp"

namespace gridwalk::detail {

/// What a router has earned toward a repair, and the routes that it has given while its index was stale.
///
/// A repair changes which of several equal routes is found. These are given again until the next edit, so
/// that a query has one answer whenever it is asked, alone or in a batch. A batch's threads share one log,
/// and what they leave in it does not depend on their order.
class AnswerLog {
 public:
  explicit AnswerLog(Work credit) : credit_(credit) {}
  AnswerLog(const AnswerLog& other);
  AnswerLog& operator=(const AnswerLog&) = delete;
  ~AnswerLog() = default;

  [[nodiscard]] bool empty() const;
  [[nodiscard]] std::optional<Route> recall(Cell from, Cell to) const;

  /// Keeps a route found with a stale index, and earns `saving` for it.
  void record(const Route& route, Work saving);
  /// Earns up to a credit of `most`.
  void put_by(Work saving, Work most);
  /// Forgets the routes, and `work` of the credit.
  void hear_edit(Work work);

  /// Spends `work` and leaves at most `most`, if the credit covers it or the routes take over `bytes`.
  [[nodiscard]] bool pay(Work work, Work most, std::size_t bytes);

 private:
  struct Ends {
    Cell from;
    Cell to;

    friend bool operator==(Ends, Ends) = default;
  };
  struct HashOfEnds {
    std::size_t operator()(Ends ends) const;
  };

  mutable std::mutex mutex_;
  std::unordered_map<Ends, Route, HashOfEnds> routes_;
  std::size_t bytes_ = 0;
  Work credit_;
};

}  // namespace gridwalk::detail
