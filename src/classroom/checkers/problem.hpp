#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "classroom/checkers/program_output.hpp"
#include "classroom/exercise.hpp"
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

  /// The map in the exercise's own characters, however the input was saved.
  [[nodiscard]] virtual TextGrid draw() const = 0;

  /// Accepts every correct output. A fault of format outranks a wrong answer that comes before it.
  [[nodiscard]] Verdict check(ProgramOutput output) const;

 private:
  /// May throw `WrongFormat` in place of that verdict.
  virtual Verdict examine(ProgramOutput& output) const = 0;
};

/// Reads `input` as the exercise's command does, however it was saved. Throws if it is bad or has no answer.
[[nodiscard]] std::unique_ptr<Problem> read_problem(Exercise exercise, const Input& input);

/// The parts of `read_problem`.
[[nodiscard]] std::unique_ptr<Problem> read_forecast_problem(const Text& text);
[[nodiscard]] std::unique_ptr<Problem> read_trail_problem(const Text& text);
[[nodiscard]] std::unique_ptr<Problem> read_maze_problem(const Text& text);

/// For a shortest route that is not the one a judge that compares bytes wants.
inline constexpr std::string_view tie_rule =
    "a shortest route, but ties must go to the first of north, south, west, east. It first differs here.";

/// `14 steps where 12 do`.
[[nodiscard]] std::string too_many_steps(std::int64_t taken, std::int64_t fewest);

}  // namespace gridwalk::detail
