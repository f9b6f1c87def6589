#include "formats/exercises/exercise_form.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/bits.hpp"
#include "core/message.hpp"
#include "core/zeroed.hpp"

namespace gridwalk::detail {
namespace {

/// Output goes to the sink in pieces of about this size, which stay in the cache.
constexpr std::size_t piece = std::size_t{128} << 10;

/// The cells of a route, a bit each, in rows laid out like a grid's.
class Stencil {
 public:
  Stencil(const Route& route, int width, int height)
      : stride_((static_cast<std::size_t>(width) + 63) / 64), words_(stride_ * height) {
    Cell from = route.front();
    for (const Cell to : route.turns()) {
      add_line(from, to);
      from = to;
    }
  }

  /// Puts `o` on the route in a copy of `size` cells from `first`, whose column is a multiple of 64.
  /// Up to 63 bytes past the copy must be writable.
  void paint(Cell first, std::size_t size, char* copy) const {
    const std::uint64_t* word = &words_[first.y * stride_ + first.x / 64];
    for (char* block = copy; block < copy + size; block += 64, ++word) {
      if (*word != 0) paint_block(*word, block);
    }
  }

 private:
  static void paint_block(std::uint64_t cells, char* block) {
    if (~cells == 0) return void(std::fill_n(block, 64, 'o'));
    for (int x = 0; x < 64; x += 8) {
      const std::uint64_t mask = bits_as_bytes[cells >> x & 0xFF] * 0xFF;
      store_word(block + x, (load_word(block + x) & ~mask) | ('o' * each_byte & mask));
    }
  }

  void add_line(Cell a, Cell b) {
    if (a.y == b.y) return add_row(a.y, std::min(a.x, b.x), std::max(a.x, b.x));
    if (a.x == b.x) return add_column(a.x, std::min(a.y, b.y), std::max(a.y, b.y));
    // A diagonal, or else a leap of a smoothed route, which has only its ends.
    const Cell move{a.x < b.x ? 1 : -1, a.y < b.y ? 1 : -1};
    if (std::abs(b.x - a.x) == std::abs(b.y - a.y)) {
      for (; a != b; a = {a.x + move.x, a.y + move.y}) add_column(a.x, a.y, a.y);
    }
    add_column(b.x, b.y, b.y);
  }

  void add_column(int x, int first, int last) {
    const std::size_t stride = stride_;
    std::uint64_t* const column = &words_[x >> 6];
    for (int y = first; y <= last; ++y) column[y * stride] |= std::uint64_t{1} << (x & 63);
  }

  void add_row(int y, int first, int last) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    std::uint64_t* row = &words_[y * stride_];
    std::uint64_t mask = all << (first & 63);
    for (int word = first >> 6; word < last >> 6; ++word) row[word] |= std::exchange(mask, all);
    row[last >> 6] |= mask & all >> (~last & 63);
  }

  std::size_t stride_;
  Zeroed<std::uint64_t> words_;
};

Ink ink_of(char character) {
  switch (character) {
    case '#':
      return Ink::wall;
    case 'o':
      return Ink::route;
    case '^':
      return Ink::start;
    case '_':
      return Ink::exit;
    default:
      return Ink::plain;
  }
}

/// Writes cells of a row from `first` on, showing the route's ends in their own colours.
void write_coloured(std::string_view cells, Cell first, const Route& route, Sink& sink) {
  for (Cell cell = first; const char& character : cells) {
    sink.ink(cell == route.front() ? Ink::start : cell == route.back() ? Ink::exit : ink_of(character));
    sink.write({&character, 1});
    ++cell.x;
  }
}

}  // namespace

void ExerciseForm::write(const Route& route, Sink& sink) const {
  const Stencil stencil(route, drawn_.width, drawn_.height());
  const auto width = static_cast<std::size_t>(drawn_.width);
  const bool coloured = sink.coloured();
  // Room for a piece that is not yet full, one more stretch of a row, and the stencil's overrun.
  std::string buffer(std::min(piece, (width + 1) * drawn_.rows.size()) + std::min(piece, width) + 64, ' ');
  std::size_t used = 0;
  for (int y = 0; y < drawn_.height(); ++y) {
    const std::string_view row = drawn_.rows[y];
    for (std::size_t x = 0; x < width; x += piece) {
      const Cell first{static_cast<int>(x), y};
      const std::size_t size = std::min(piece, width - x);
      char* const copy = buffer.data() + used;
      const std::size_t drawn = row.copy(copy, size, std::min(x, row.size()));
      std::fill(copy + drawn, copy + size, ' ');
      stencil.paint(first, size, copy);
      used += size;
      if (x + size == width) buffer[used++] = '\n';
      if (coloured) {
        write_coloured({copy, std::exchange(used, 0)}, first, route, sink);
      } else if (used >= piece) {
        sink.write({buffer.data(), std::exchange(used, 0)});
      }
    }
  }
  sink.write({buffer.data(), used});
}

std::optional<std::string> ExerciseForm::warning(const Route& route) const {
  const auto is_short = [&](std::string_view row) { return std::ssize(row) < drawn_.width; };
  if (std::none_of(drawn_.rows.begin(), drawn_.rows.end(), is_short)) return std::nullopt;
  for (const Cell cell : route) {
    if (cell.x < std::ssize(drawn_.rows[cell.y])) continue;
    return concat(text_.place(drawn_.first + cell.y, cell.x),
                  ": the route crosses the padding of a short row, which was taken as floor. "
                  "If a wall is missing there, draw it in.");
  }
  return std::nullopt;
}

}  // namespace gridwalk::detail
