#pragma once

// No exception may leave WebAssembly: its stack pointer would stay where it was. So each bound function hands
// its fault to `Module.fail` and returns, and the caller throws.

#include <type_traits>
#include <utility>

namespace gridwalk::web {

/// Call it while an exception is being handled.
void report_fault() noexcept;

template <auto function>
struct Guard;

template <class Result, class... Arguments, Result (*function)(Arguments...)>
struct Guard<function> {
  static Result call(Arguments... arguments) {
    try {
      return function(std::forward<Arguments>(arguments)...);
    } catch (...) {
      report_fault();
      return Result();
    }
  }
};

template <auto function>
inline constexpr auto guarded = &Guard<function>::call;

}  // namespace gridwalk::web
