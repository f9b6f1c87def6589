// Whatever the strict validator accepts, the ordinary readers must solve.

#include "classroom/checkers/validate.hpp"

#include <cstdint>

#include "classroom/checkers/problem.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk::detail;
  const Input input{"input", {reinterpret_cast<const char*>(data), size}};
  for (const Exercise exercise : {Exercise::forecast, Exercise::trail, Exercise::maze}) {
    try {
      validate(exercise, input);
    } catch (const gridwalk::Error&) {
      continue;
    }
    (void)read_problem(exercise, input);
  }
  return 0;
}
