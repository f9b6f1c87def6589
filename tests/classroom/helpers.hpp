#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "classroom/exercise.hpp"
#include "formats/text/text.hpp"
#include "support/expect.hpp"
#include "support/run.hpp"

namespace gridwalk::test {

struct NamedExercise {
  detail::Exercise exercise;
  const char* name;
};

inline constexpr std::array<NamedExercise, 3> exercises{{{detail::Exercise::forecast, "forecast"},
                                                         {detail::Exercise::trail, "trail"},
                                                         {detail::Exercise::maze, "maze"}}};

/// Runs gridwalk with the words of `line`.
inline Outcome run_line(std::string_view line, std::string_view input = {}) {
  const auto words = detail::split(line);
  return run({words.begin(), words.end()}, input);
}

}  // namespace gridwalk::test
