#include "formats/exercises/exercise_rows.hpp"

#include <cstdlib>

#include "core/messages/utf8.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace gridwalk::detail;
  const Text text({"fuzz", {data, size}});
  const ExerciseRows drawn = read_exercise_rows(text);
  for (const std::string_view row : drawn.rows) {
    if (count_characters(row) > drawn.width) std::abort();
  }
  return 0;
} catch (const gridwalk::Error&) {
  return 0;
}
