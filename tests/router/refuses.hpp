#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "gridwalk/error.hpp"

namespace gridwalk::test {

/// Whether `action` throws an `Error` with `words` in its cause.
template <class Action>
testing::AssertionResult refuses(Action action, std::string_view words) {
  try {
    static_cast<void>(action());
  } catch (const Error& error) {
    if (error.cause().find(words) != std::string::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << error.cause();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

}  // namespace gridwalk::test
