#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "jobs/support.hpp"

namespace gridwalk::jobs {

/// Hears the fraction of a task that is done, and returns false to cancel it.
using Progress = std::function<bool(double)>;

/// How a job ends once it is cancelled.
[[noreturn]] inline void cancel() { throw Error("the work was cancelled."); }

/// Hears what a job has to say while it runs, on the thread that called it. This one ignores it all.
class Listener {
 public:
  Listener() = default;
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  virtual ~Listener() = default;

  /// How an input was read.
  virtual void finding(const Message& /*message*/) {}
  /// Something to know about the answer, such as the method that gave it.
  virtual void note(const Message& /*message*/) {}
  /// A doubt about the input, or an option that has no effect.
  virtual void warning(const Message& /*message*/) {}
  /// The job reads a file that its input names, such as a ROS map's picture.
  virtual void reading(const std::string& /*path*/) {}

  /// A task that may be long begins, such as "preparing". It ends when the last copy of the result goes.
  [[nodiscard]] virtual Progress begin(std::string_view /*task*/) {
    return [](double) { return true; };
  }
};

}  // namespace gridwalk::jobs
