#include "render/terminal/screen.hpp"

#include <algorithm>
#include <utility>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"

namespace gridwalk::detail {
namespace {

/// Writes glyphs, sending a colour only when it changes.
class Pen {
 public:
  explicit Pen(std::string& bytes) : bytes_(bytes) {}

  void put(const Glyph& glyph) {
    set(glyph.code == ' ' ? ink_ : glyph.ink, glyph.paper);
    append_utf8(bytes_, glyph.code);
  }

  void lift() { set(Glyph::plain, Glyph::plain); }

 private:
  void set(int ink, int paper) {
    if (std::exchange(ink_, ink) != ink)
      bytes_ += ink == Glyph::plain ? "\x1b[39m" : concat("\x1b[38;5;", ink, 'm');
    if (std::exchange(paper_, paper) != paper) {
      bytes_ += paper == Glyph::plain ? "\x1b[49m" : concat("\x1b[48;5;", paper, 'm');
    }
  }

  std::string& bytes_;
  int ink_ = Glyph::plain;
  int paper_ = Glyph::plain;
};

}  // namespace

Screen::Screen(int columns, int rows) : columns_(columns), rows_(rows), glyphs_(columns * rows) {}

Glyph Screen::glyph(int column, int row) const {
  return column < columns_ && row < rows_ ? at(column, row) : Glyph{};
}

void Screen::add_line(std::string_view text) {
  const int length = static_cast<int>(text.size());
  Screen longer(std::max(columns_, length), rows_ + 1);
  for (int row = 0; row < rows_; ++row) std::copy_n(&at(0, row), columns_, &longer.at(0, row));
  for (int column = 0; column < length; ++column)
    longer.at(column, rows_).code = static_cast<unsigned char>(text[column]);
  *this = std::move(longer);
}

std::string Screen::changes_from(const Screen& shown) const {
  std::string bytes;
  Pen pen(bytes);
  for (int row = 0; row < std::max(rows_, shown.rows_); ++row) {
    int cursor = -1;
    for (int column = 0; column < std::max(columns_, shown.columns_); ++column) {
      if (glyph(column, row) == shown.glyph(column, row)) continue;
      if (cursor != column) bytes += concat("\x1b[", row + 1, ';', column + 1, 'H');
      pen.put(glyph(column, row));
      cursor = column + 1;
    }
  }
  pen.lift();
  return bytes;
}

std::string Screen::lines() const {
  std::string bytes;
  Pen pen(bytes);
  for (int row = 0; row < rows_; ++row) {
    int end = columns_;
    while (end > 0 && at(end - 1, row) == Glyph{}) --end;
    for (int column = 0; column < end; ++column) pen.put(at(column, row));
    pen.lift();
    bytes += '\n';
  }
  return bytes;
}

}  // namespace gridwalk::detail
