// A bitmap font whose dots are joined by strokes, so that it stays smooth at any size.

#include "render/drawing/font.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/messages/utf8.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::string_view lettered = "0123456789.,-+()abcdefghijklmnopqrstuvwxyz:/='? ";
constexpr int glyph_columns = 5;
constexpr int glyph_rows = 9;
constexpr int in_a_line = 16;

constexpr std::array<std::string_view, 3 * glyph_rows> drawn{
    ".###. ..#.. .###. .###. ...#. ##### ..##. ##### .###. .###. ..... ..... ..... ..... .#... #....",
    "#...# .##.. #...# #...# ..##. #.... .#... ....# #...# #...# ..... ..... ..... ..#.. #.... .#...",
    "#...# ..#.. ....# ....# .#.#. ####. #.... ....# #...# #...# ..... ..... ..... ..#.. #.... .#...",
    "#...# ..#.. ...#. ..##. #..#. ....# ####. ...#. .###. .#### ..... ..... ..... ##### #.... .#...",
    "#...# ..#.. ..#.. ....# ##### ....# #...# ..#.. #...# ....# ..... ..... ###.. ..#.. #.... .#...",
    "#...# ..#.. .#... #...# ...#. #...# #...# ..#.. #...# ...#. ..... ..... ..... ..#.. #.... .#...",
    ".###. .###. ##### .###. ...#. .###. .###. ..#.. .###. .##.. #.... .#... ..... ..... #.... .#...",
    "..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... #.... ..... ..... .#... #....",
    "..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....",

    "..... #.... ..... ....# ..... ..##. ..... #.... #.... ..#.. #.... #.... ..... ..... ..... .....",
    "..... #.... ..... ....# ..... .#... ..... #.... ..... ..... #.... #.... ..... ..... ..... .....",
    ".###. ####. .###. .#### .###. ####. .#### ####. #.... ..#.. #..#. #.... ####. ####. .###. ####.",
    "....# #...# #.... #...# #...# .#... #...# #...# #.... ..#.. #.#.. #.... #.#.# #...# #...# #...#",
    ".#### #...# #.... #...# ##### .#... #...# #...# #.... ..#.. ##... #.... #.#.# #...# #...# #...#",
    "#...# #...# #.... #...# #.... .#... #...# #...# #.... ..#.. #.#.. #.... #.#.# #...# #...# #...#",
    ".#### ####. .###. .#### .###. .#... .#### #...# #.... ..#.. #..#. .#... #.#.# #...# .###. ####.",
    "..... ..... ..... ..... ..... ..... ....# ..... ..... ..#.. ..... ..... ..... ..... ..... #....",
    "..... ..... ..... ..... ..... ..... .###. ..... ..... ##... ..... ..... ..... ..... ..... #....",

    "..... ..... ..... .#... ..... ..... ..... ..... ..... ..... ..... ...#. ..... #.... .###. .....",
    "..... ..... ..... .#... ..... ..... ..... ..... ..... ..... ..... ...#. ..... #.... #...# .....",
    ".#### #.##. .###. ####. #...# #...# #...# #...# #...# ##### #.... ..#.. ..... ..... ....# .....",
    "#...# ##... #.... .#... #...# #...# #.#.# .#.#. #...# ...#. ..... ..#.. ####. ..... ...#. .....",
    "#...# #.... .###. .#... #...# #...# #.#.# ..#.. #...# ..#.. ..... .#... ..... ..... ..#.. .....",
    "#...# #.... ....# .#... #...# .#.#. #.#.# .#.#. #...# .#... ..... .#... ####. ..... ..... .....",
    ".#### #.... ####. ..##. .#### ..#.. .#.#. #...# .#### ##### #.... #.... ..... ..... ..#.. .....",
    "....# ..... ..... ..... ..... ..... ..... ..... ....# ..... ..... ..... ..... ..... ..... .....",
    "....# ..... ..... ..... ..... ..... ..... ..... .###. ..... ..... ..... ..... ..... ..... .....",
};

/// From dot to dot, and a stroke's radius, for digits of height 1. Those take the first seven rows.
constexpr double dot_across = 0.125;
constexpr double dot_down = 0.146;
constexpr double dot_radius = 0.062;

class Letter {
 public:
  explicit Letter(char32_t code) {
    if (code >= 'A' && code <= 'Z') code += 'a' - 'A';
    index_ = code < 128 ? lettered.find(static_cast<char>(code)) : std::string_view::npos;
    if (index_ == std::string_view::npos) index_ = lettered.find('?');
  }

  [[nodiscard]] bool has(int x, int y) const {
    if (x < 0 || x >= glyph_columns || y >= glyph_rows) return false;
    return drawn[index_ / in_a_line * glyph_rows + y][index_ % in_a_line * (glyph_columns + 1) + x] == '#';
  }

  /// Digits are all as wide, so that a counter does not jitter.
  [[nodiscard]] double advance() const {
    int last = index_ < 10 ? glyph_columns - 1 : -1;
    for (int dot = 0; dot < glyph_columns * glyph_rows; ++dot) {
      if (has(dot % glyph_columns, dot / glyph_columns)) last = std::max(last, dot % glyph_columns);
    }
    return (last < 0 ? 1 : last) * dot_across + spacing;
  }

  /// From one glyph's last dot to the next one's first.
  static constexpr double spacing = 0.29;

 private:
  std::size_t index_;
};

template <class Visit>
void each_glyph(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const Decoded next = decode_utf8(text);
    visit(Letter(next.code));
    text.remove_prefix(next.size);
  }
}

void add_glyph(Figure& figure, const Letter& glyph, Spot corner, double size) {
  const auto dot = [&](int x, int y) {
    return Spot{corner.x + x * dot_across * size, corner.y + y * dot_down * size};
  };
  for (int y = 0; y < glyph_rows; ++y) {
    for (int x = 0; x < glyph_columns; ++x) {
      if (!glyph.has(x, y)) continue;
      const auto join = [&](int dx, int dy) {
        if (glyph.has(x + dx, y + dy)) figure.line(dot(x, y), dot(x + dx, y + dy), dot_radius * size);
      };
      join(0, 0);
      join(1, 0);
      join(0, 1);
      // Slant only where there is no way round by a corner.
      for (const int dx : {-1, 1}) {
        if (!glyph.has(x + dx, y) && !glyph.has(x, y + 1)) join(dx, 1);
      }
    }
  }
}

}  // namespace

double text_width(std::string_view text, double size) {
  double width = 2 * dot_radius - Letter::spacing;
  each_glyph(text, [&width](const Letter& glyph) { width += glyph.advance(); });
  return std::max(width, 0.0) * size;
}

Figure lettering(const Label& label) {
  Spot corner{
      label.at.x - share_before(label.align) * text_width(label.text, label.size) + dot_radius * label.size,
      label.at.y - 3 * dot_down * label.size};
  Figure figure{label.colour};
  each_glyph(label.text, [&](const Letter& glyph) {
    add_glyph(figure, glyph, corner, label.size);
    corner.x += glyph.advance() * label.size;
  });
  return figure;
}

}  // namespace gridwalk::detail
