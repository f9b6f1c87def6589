#include "formats/exercises/exercise_form.hpp"

#include <algorithm>

#include "core/messages/message.hpp"
#include "formats/exercises/marked_rows.hpp"

namespace gridwalk::detail {

void ExerciseForm::write(const Route& route, Sink& sink) const {
  const auto row = [this](std::size_t y) { return source_.rows[y]; };
  write_marked_rows(route, source_.width, source_.height(), padded_rows(source_.width, row), sink);
}

std::optional<std::string> ExerciseForm::warning(const Route& route) const {
  const auto is_short = [&](std::string_view row) { return std::ssize(row) < source_.width; };
  if (std::none_of(source_.rows.begin(), source_.rows.end(), is_short)) return std::nullopt;
  for (const Cell cell : route) {
    if (cell.x < std::ssize(source_.rows[cell.y])) continue;
    return concat(text_.place(source_.first + cell.y, cell.x),
                  ": the route crosses the padding of a short row, which was taken as floor. "
                  "If a wall is missing there, draw it in.");
  }
  return std::nullopt;
}

}  // namespace gridwalk::detail
