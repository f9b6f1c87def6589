#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "classroom/exercise.hpp"
#include "classroom/submission.hpp"
#include "core/sink.hpp"
#include "formats/text/input.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// One input of an exercise, solved. It can write a right output, and judge any other.
class Problem {
 public:
  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  /// The bytes that the exercise's own command prints.
  virtual void write_answer(Sink& sink) const = 0;
  [[nodiscard]] std::string answer() const;

  /// Accepts every correct output. A fault of format outranks a wrong answer that comes before it.
  [[nodiscard]] Verdict check(Submission output) const;

 private:
  /// May throw `WrongFormat` in place of that verdict.
  virtual Verdict examine(Submission& output) const = 0;
};

/// Reads `input` as the exercise's command does, however it was saved. Throws if it is bad or has no answer.
[[nodiscard]] std::unique_ptr<Problem> read_problem(Exercise exercise, const Input& input);

/// The parts of `read_problem`.
[[nodiscard]] std::unique_ptr<Problem> read_forecast_problem(const Text& text);
[[nodiscard]] std::unique_ptr<Problem> read_trail_problem(const Text& text);
[[nodiscard]] std::unique_ptr<Problem> read_maze_problem(const Text& text);

/// `14 steps where 12 do`.
[[nodiscard]] std::string too_many_steps(std::int64_t taken, std::int64_t fewest);

}  // namespace gridwalk::detail
