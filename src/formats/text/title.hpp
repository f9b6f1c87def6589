#pragma once

// Telling titles and notes from the rows of a map.

#include <set>
#include <span>
#include <string_view>

#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// The comma, semicolon or tab between the cells of these lines, or 0 if they are no such table.
[[nodiscard]] char table_separator(std::span<const TextLine> lines);

/// A title has a real word, in any script, of letters that the rows are not drawn with. So a row with a slip
/// in it does not pass for one.
class TitleTest {
 public:
  /// For a format whose rows have just these characters.
  explicit TitleTest(std::string_view alphabet) : alphabet_(alphabet.begin(), alphabet.end()), exact_(true) {}
  /// For any other, it learns the characters from the lines that have no words.
  explicit TitleTest(std::span<const TextLine> lines);

  /// `inner` is the next line toward the rows.
  [[nodiscard]] bool is_title(std::string_view line, std::string_view inner) const;

  /// `lines` without the titles, their underlines and the code fences above the rows, or the notes below.
  /// `lines` has no blank ones, and something is always left.
  [[nodiscard]] std::span<const TextLine> without_titles(std::span<const TextLine> lines) const;
  [[nodiscard]] std::span<const TextLine> without_notes(std::span<const TextLine> lines) const;

 private:
  std::set<char32_t> alphabet_;
  bool exact_ = false;
  char separator_ = 0;
  bool has_two_columns_ = false;
};

}  // namespace gridwalk::detail
