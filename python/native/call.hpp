#pragma once

// Running the library's work from Python: without the GIL, but within reach of Ctrl-C.

#include <exception>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "casts.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::python {

/// Lets other Python threads run while it lives. If the interpreter exits meanwhile, this thread never
/// resumes.
class ReleasedGil {
 public:
  ReleasedGil() : thread_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil();

  /// Runs Python code, and gives back whatever it raised. Only for the thread that made this.
  [[nodiscard]] std::exception_ptr run_python(const std::function<void()>& code);

 private:
  PyThreadState* thread_;
};

using Unlocked = py::call_guard<ReleasedGil>;

/// One call from Python. It keeps warnings until the work is over, and cancels the work on Ctrl-C.
class Call final : public jobs::Listener {
 public:
  /// Runs `work(call)` without the GIL, then issues its warnings. What Python raised meanwhile goes on up.
  template <class Work>
  static auto run(Work work) {
    Call call;
    std::optional<std::invoke_result_t<Work, Call&>> result;
    {
      ReleasedGil released;
      call.released_ = &released;
      try {
        result.emplace(work(call));
      } catch (const Error&) {
        if (!call.raised_) throw;
      }
    }
    call.finish();
    return std::move(*result);
  }

  void warning(const jobs::Message& message) override { warnings_.push_back(message); }
  [[nodiscard]] jobs::Progress begin(std::string_view task) override;

  /// Looks for Ctrl-C, and then asks `go_on(done)`, unless it is null. False if either stops the work.
  [[nodiscard]] bool ask(py::handle go_on, double done);

 private:
  void finish();

  ReleasedGil* released_ = nullptr;
  std::vector<jobs::Message> warnings_;
  std::exception_ptr raised_;
};

/// Throws while this thread is in `Call::ask`, and so holds locks that it must not wait for.
void check_not_in_progress();

/// A hint as Python would write it, such as `from_=(3, 4)`. It needs the GIL.
[[nodiscard]] std::string spell_argument(const jobs::Hint& hint);

/// `message` with its hints spelt so, as valid text.
[[nodiscard]] std::string in_python(const jobs::Message& message);

}  // namespace gridwalk::python
