#pragma once

#include <string_view>
#include <utility>

#include "formats/document.hpp"
#include "formats/exercises/exercise_rows.hpp"

namespace gridwalk::detail {

/// How a maze in the exercise's format is said to have been read.
inline constexpr std::string_view exercise_legend =
    "the exercise's format: '#' is wall, space is floor, '^' the start and '_' an exit";

/// Gives the exercise's maze back with `o` on the route, and its ragged rows padded with floor.
class ExerciseForm final : public Form {
 public:
  /// `source` points into `text`, and its rows are ASCII.
  ExerciseForm(Text text, ExerciseRows source) : text_(std::move(text)), source_(std::move(source)) {}

  void write(const Route& route, Sink& sink) const override;
  [[nodiscard]] std::optional<std::string> warning(const Route& route) const override;

 private:
  Text text_;
  ExerciseRows source_;
};

}  // namespace gridwalk::detail
