#include "call.hpp"

#include <array>
#include <chrono>
#include <thread>

namespace gridwalk::python {
namespace {

using namespace std::chrono_literals;

thread_local bool in_progress = false;

/// Once the interpreter is exiting, it ends any thread that wants the GIL by unwinding its stack, which
/// aborts the process at the first C++ frame that may not throw. This parks the thread instead, as
/// Python 3.14 does.
struct ParkIfUnwound {
  bool returned = false;
  ~ParkIfUnwound() {
    if (returned) return;
    for (;;) std::this_thread::sleep_for(1h);
  }
};

/// Out of line, since a destructor that it was inlined into would abort before it parked.
PYBIND11_NOINLINE void take_gil(PyThreadState* thread) {
  ParkIfUnwound park;
  PyEval_RestoreThread(thread);
  park.returned = true;
}

/// Python code may give up the GIL too. So no C++ object, which would need it to die, holds the argument.
PYBIND11_NOINLINE PyObject* call_with(PyObject* function, double number) {
  ParkIfUnwound park;
  PyObject* const result = PyObject_CallFunction(function, "d", number);
  park.returned = true;
  return result;
}

py::module_ error_module() { return py::module_::import("gridwalk._error"); }

}  // namespace

ReleasedGil::~ReleasedGil() { take_gil(thread_); }

std::exception_ptr ReleasedGil::run_python(const std::function<void()>& code) {
  std::exception_ptr raised;
  take_gil(thread_);
  ParkIfUnwound park;
  try {
    code();
  } catch (const std::exception&) {
    raised = std::current_exception();
  }
  park.returned = true;
  thread_ = PyEval_SaveThread();
  return raised;
}

jobs::Progress Call::begin(std::string_view /*task*/) {
  // Taking the GIL can mean waiting for another thread's whole turn, so it is done seldom.
  using Clock = std::chrono::steady_clock;
  return [this, due = Clock::now() + 50ms](double) mutable {
    if (Clock::now() < due) return !raised_;
    const bool go_on = ask({}, 0);
    due = Clock::now() + 50ms;
    return go_on;
  };
}

bool Call::ask(py::handle go_on, double done) {
  if (raised_) return false;
  bool answer = false;
  in_progress = true;
  raised_ = released_->run_python([&] {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!go_on) return void(answer = true);
    const auto said = py::reinterpret_steal<py::object>(call_with(go_on.ptr(), done));
    if (!said) throw py::error_already_set();
    answer = said.cast<bool>();
  });
  in_progress = false;
  return answer;
}

void Call::finish() {
  if (raised_) std::rethrow_exception(raised_);
  for (const jobs::Message& message : warnings_) error_module().attr("warn")(in_python(message));
}

void check_not_in_progress() {
  if (in_progress) throw Error("progress cannot search or edit a map.");
}

std::string spell_argument(const jobs::Hint& hint) {
  constexpr std::array kinds{"name", "toggle", "cell", "text", "number", "choice"};
  return error_module()
      .attr("spell")(hint.option, kinds.at(static_cast<std::size_t>(hint.kind)), py::bytes(hint.value))
      .cast<std::string>();
}

std::string in_python(const jobs::Message& message) { return jobs::printable(message.spell(spell_argument)); }

}  // namespace gridwalk::python
