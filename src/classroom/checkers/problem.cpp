#include "classroom/checkers/problem.hpp"

#include <utility>

#include "core/messages/message.hpp"

namespace gridwalk::detail {

std::string Problem::answer() const {
  StringSink sink;
  write_answer(sink);
  return std::move(sink.text);
}

Verdict Problem::check(ProgramOutput output) const {
  try {
    return examine(output);
  } catch (const WrongFormat& fault) {
    return {Verdict::Kind::wrong_format, fault.place(), fault.cause()};
  }
}

std::unique_ptr<Problem> read_problem(Exercise exercise, const Input& input) {
  const Text text(input);
  if (exercise == Exercise::forecast) return read_forecast_problem(text);
  return exercise == Exercise::trail ? read_trail_problem(text) : read_maze_problem(text);
}

std::string too_many_steps(std::int64_t taken, std::int64_t fewest) {
  return concat(taken, " steps where ", fewest, fewest == 1 ? " does" : " do");
}

}  // namespace gridwalk::detail
