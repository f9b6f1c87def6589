#pragma once

// What a terminal shows, and the bytes that bring it about.

#include <string>
#include <string_view>
#include <vector>

namespace gridwalk::detail {

/// One character's place. Its colours are those of a 256-colour terminal, or `plain` for the terminal's own.
struct Glyph {
  static constexpr int plain = -1;

  char32_t code = ' ';
  int ink = plain;
  int paper = plain;

  friend bool operator==(const Glyph&, const Glyph&) = default;
};

class Screen {
 public:
  Screen() = default;
  Screen(int columns, int rows);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] Glyph& at(int column, int row) { return glyphs_[row * columns_ + column]; }
  [[nodiscard]] const Glyph& at(int column, int row) const { return glyphs_[row * columns_ + column]; }

  /// Adds a row of ASCII text below the others, widening the screen if need be.
  void add_line(std::string_view text);

  /// What turns a terminal that shows `shown` into one that shows this. It touches only the places that
  /// differ.
  [[nodiscard]] std::string changes_from(const Screen& shown) const;

  /// All of it as ordinary lines, which scroll like any other output.
  [[nodiscard]] std::string lines() const;

 private:
  /// Blank past the edges.
  [[nodiscard]] Glyph glyph(int column, int row) const;

  int columns_ = 0;
  int rows_ = 0;
  std::vector<Glyph> glyphs_;
};

}  // namespace gridwalk::detail
