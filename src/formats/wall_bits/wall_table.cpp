// Tables of wall bits. Digits are taken for those only if they are varied, and neighbours agree about their
// walls.

#include <algorithm>
#include <bitset>
#include <cctype>
#include <charconv>
#include <functional>

#include "core/bounds.hpp"
#include "core/compass.hpp"
#include "core/messages/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text_maze/layout/layout.hpp"
#include "formats/wall_bits/wall_bits.hpp"

namespace gridwalk::detail {
namespace {

using text_maze::TextLayout;

bool is_hex_digit(unsigned char character) { return std::isxdigit(character) != 0; }

/// Rules out most files at a glance: a good share of their digits must be other than 0 and 1.
bool has_varied_digits(const Text& text) {
  std::int64_t lead = 0;
  for (std::size_t line = 0; line < text.lines().size(); line += 1 + text.lines().size() / 64) {
    for (const char digit : text.lines()[line].substr(0, 256))
      lead += digit == '0' || digit == '1' ? -1 : is_hex_digit(digit) ? 3 : 0;
  }
  return lead > 0;
}

/// The first run of lines that are hex digits. It finds its own, as such rows can look like words. A row with
/// a slip in it stays, to be refused where it is, and a short number above the rows is a header.
TextLayout find_hex_rows(const Text& text, const ReadOptions& options) {
  const std::size_t end = options.last_line > 0 ? options.last_line : text.lines().size();
  std::vector<TextLine> rows;
  for (const TextLine& line : text_maze::rows_of(text, std::max(options.first_line, 1) - 1, end)) {
    const std::string_view row = trim(line.text);
    const std::string_view part = row.substr(0, 32);
    const std::size_t slips = std::ranges::count_if(part, std::not_fn(is_hex_digit));
    const bool is_hex = !row.empty() && 4 * slips <= part.size() && (slips == 0 || numbers_in(row).empty());
    if (rows.size() == 1 && (!is_hex || (to_integer(rows[0].text) && 2 * rows[0].text.size() <= row.size())))
      rows.clear();
    if (is_hex) rows.push_back({line.line, row});
    if (!is_hex && !rows.empty()) break;
  }
  if (rows.size() == 1 && options.read_as.empty()) rows.clear();
  return {text, rows};
}

std::optional<std::uint8_t> bits_of(std::string_view cell) {
  const bool hex = cell.size() == 1 || cell.starts_with("0x");
  if (cell.starts_with("0x")) cell.remove_prefix(2);
  std::uint8_t value = 0;
  const auto [end, fault] = std::from_chars(cell.data(), cell.data() + cell.size(), value, hex ? 16 : 10);
  if (fault == std::errc{} && end == cell.data() + cell.size() && value < 16) return value;
  return std::nullopt;
}

/// What A-Maze-ing writes below the rows.
struct Trailer {
  std::vector<Cell> ends;
  std::string_view route;
  bool has_more = false;
};

Trailer read_trailer(const TextLayout& layout) {
  Trailer trailer;
  for (const TextLine& line : text_maze::rows_of(layout.text, layout.rows.back().line + 1, SIZE_MAX)) {
    const std::string_view text = trim(line.text);
    const auto words =
        split(text.substr(std::min(text.find_first_of("0123456789"), text.size()), 64), " \t,;()");
    const auto at = [&](std::size_t i) {
      return static_cast<int>(std::clamp<std::int64_t>(to_integer(words[i]).value_or(-1), -1, max_side));
    };
    if (words.size() == 2 && at(0) >= 0 && at(1) >= 0) {
      trailer.ends.push_back({at(0), at(1)});
    } else if (!text.empty() && text.find_first_not_of("NESW") == std::string_view::npos) {
      trailer.route = text;
    } else if (!words.empty() && text.size() == layout.rows[0].text.size()) {
      trailer.has_more = true;
    }
  }
  return trailer;
}

/// Whether a route of the letters N, E, S and W leads from the first of `ends` to the second.
bool leads(const WallBits& maze, std::string_view route, const std::vector<Cell>& ends) {
  Cell at = ends[0];
  for (const char letter : route) {
    const auto way = static_cast<int>(std::string_view("NSWE").find(letter));
    if (!maze.contains(at) || maze.has_wall(at, way)) return false;
    at = moved(at, way);
  }
  return at == ends[1];
}

/// Throws for rows of unequal length, and for a cell that is no number from 0 to 15.
WallBits read_bits(const TextLayout& layout) {
  WallBits maze{"four wall bits a cell", measure_width(layout), static_cast<int>(layout.rows.size())};
  maze.place = [layout](Cell cell) { return layout.place(cell); };
  for (int y = 0; y < maze.height; ++y) {
    text_maze::Cells cells(layout.rows[y].text, layout.cut);
    for (int x = 0; x < maze.width; ++x) {
      std::string_view cell;
      const std::optional<std::uint8_t> bits = cells.next(cell) ? bits_of(cell) : std::nullopt;
      if (!bits)
        throw Error(
            layout.place({x, y}),
            concat("a cell's walls must be a hex digit or a number from 0 to 15, not ", quote(cell), '.'));
      maze.cells.push_back(*bits);
    }
  }
  return maze;
}

}  // namespace

std::optional<WallBits> read_wall_bits(const Text& text, const ReadOptions& options) {
  bool sure = options.read_as == "wall-bits";
  // An option that names a symbol says that the digits are cells, or costs.
  const bool names_symbols =
      !options.wall.empty() || !options.start.empty() || !options.exit.empty() || !options.costs.empty();
  if (!sure && (names_symbols || options.weights || !options.read_as.empty())) return std::nullopt;
  if (auto maze = options.first_line == 0 && options.last_line == 0 ? read_wall_lines(text) : std::nullopt)
    return maze;
  if (!sure && !has_varied_digits(text)) return std::nullopt;
  TextLayout layout = find_hex_rows(text, options);
  const Trailer trailer = layout.rows.empty() || options.last_line != 0 ? Trailer{} : read_trailer(layout);
  sure = sure || (trailer.ends.size() == 2 && !trailer.route.empty());
  WallBits maze;
  try {
    if (layout.rows.empty() || trailer.has_more) layout = text_maze::find_layout(text, options);
    maze = read_bits(layout);
    check_header(layout, maze.width, maze.height);
  } catch (const Error&) {
    if (sure) throw;
    return std::nullopt;
  }
  std::bitset<16> values;
  for (const std::uint8_t cell : maze.cells) values[cell] = true;
  const bool fits = normalise_bits(maze);
  if (!sure && (!fits || values.count() < 2 || values.to_ulong() < 1U << 8)) return std::nullopt;
  if (!sure && values.count() < 5 && values.to_ulong() < 1U << 10) {
    throw Error(layout.place({}),
                concat("each digit could be a cell, or the four walls of one. Say which, with ",
                       Hint::choice("read_as", "cells"), " or ", Hint::choice("read_as", "wall-bits"), '.'));
  }
  if (trailer.ends.size() != 2) return maze;
  // The ends are `x,y`, unless the route shows that this file has `row,column`.
  const std::vector<Cell>& ends = trailer.ends;
  const std::vector<Cell> turned{{ends[0].y, ends[0].x}, {ends[1].y, ends[1].x}};
  maze.ends = !leads(maze, trailer.route, ends) && leads(maze, trailer.route, turned) ? turned : ends;
  return maze;
}

}  // namespace gridwalk::detail
