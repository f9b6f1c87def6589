#pragma once

// Expectations about runs of the command.

#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/run.hpp"

namespace gridwalk::test {

/// The output of a run that must answer with nothing on standard error.
inline std::string answer(const std::vector<std::string>& arguments, std::string_view input = {}) {
  const Outcome outcome = run(arguments, input);
  EXPECT_EQ(outcome.status, 0) << input;
  EXPECT_EQ(outcome.err, "");
  return outcome.out;
}

/// Whether a run ends with `status`, no output, and one line of message that holds `words`.
inline testing::AssertionResult stops(const Outcome& outcome, int status, std::string_view words) {
  if (outcome.status == status && outcome.out.empty() && outcome.err.find(words) != std::string::npos &&
      outcome.err.find('\n') + 1 == outcome.err.size()) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << outcome.status << '\n' << outcome.out << outcome.err;
}

}  // namespace gridwalk::test
