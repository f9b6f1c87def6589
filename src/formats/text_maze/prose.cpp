#include "formats/text_maze/prose.hpp"

#include <algorithm>
#include <set>

#include "core/utf8.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Only so much of a line, and of a file, is looked at.
constexpr std::size_t most_bytes = 1024;
constexpr std::size_t most_lines = 64;

using Alphabet = std::set<char32_t>;

/// Latin and other alphabets, then the scripts of East Asia. Box drawing and emoji lie between and beyond.
bool is_letter(char32_t code) {
  return (code >= 'A' && code <= 'Z') || (code >= 'a' && code <= 'z') || (code >= 0xC0 && code < 0x2000) ||
         (code >= 0x3040 && code < 0xD800);
}

std::u32string codes_of(std::string_view line) {
  std::u32string codes;
  for (line = line.substr(0, most_bytes); !line.empty();) {
    const Decoded first = decode_utf8(line);
    codes += first.code;
    line.remove_prefix(first.size);
  }
  return codes;
}

/// Whether three different letters stand together.
bool has_word(std::string_view line) {
  Alphabet word;
  for (const char32_t code : codes_of(line)) {
    if (!is_letter(code)) {
      word.clear();
    } else if (word.insert(code).second && word.size() >= 3) {
      return true;
    }
  }
  return false;
}

/// Whether mazes are commonly drawn with this letter, as in the row `SXE`.
bool is_maze_letter(char32_t code) {
  const std::string letter(1, code < 0x80 ? static_cast<char>(code) : '?');
  return wall_leaning(letter) != 0 || mark_of(letter) == Mark::start || mark_of(letter) == Mark::exit;
}

/// Whether `line` is a row of the same matrix as `inner`, with a word or two among its cells.
bool is_matrix_row(std::string_view line, std::string_view inner) {
  constexpr std::string_view separators = " \t,;";
  const std::vector<std::string_view> cells = split(line, separators);
  const auto plain = std::count_if(cells.begin(), cells.end(),
                                   [](std::string_view cell) { return cell.size() == 1 || to_number(cell); });
  const std::ptrdiff_t extra = std::ssize(cells) - std::ssize(split(inner, separators));
  if (extra == 0) return cells.size() > 1 && 2 * plain >= std::ssize(cells);
  return extra > 0 && extra <= 2 && cells.size() > 3 && std::ssize(cells) - plain <= extra;
}

/// A code fence, or the line with which Excel names its separator.
bool is_fence(std::string_view line) { return trim(line).starts_with("```") || line.starts_with("sep="); }

/// Tells prose from rows by the characters of the lines that have no words.
class Judge {
 public:
  explicit Judge(std::span<const Row> lines) {
    for (std::size_t i = 0; i < lines.size(); i += 1 + lines.size() / most_lines) {
      if (has_word(lines[i].text) || is_fence(lines[i].text) || (i == 1 && is_rule(lines[i].text))) continue;
      for (const char32_t code : codes_of(lines[i].text)) drawing_.insert(code);
    }
  }

  /// `inner` is the next line toward the map.
  [[nodiscard]] bool is_prose(std::string_view line, std::string_view inner) const {
    if (is_fence(line)) return true;
    if (drawing_.empty() || !has_word(line) || is_matrix_row(line, inner)) return false;
    const std::u32string codes = codes_of(line);
    Alphabet foreign;
    std::size_t drawn = 0;
    for (const char32_t code : codes) {
      if (is_letter(code) && !drawing_.contains(code)) foreign.insert(code);
      if (drawing_.contains(code)) ++drawn;
    }
    if (std::all_of(foreign.begin(), foreign.end(), is_maze_letter)) return false;
    const bool mostly_drawn = 2 * drawn >= codes.size();
    const bool one_word = std::all_of(codes.begin(), codes.end(), is_letter);
    const bool lines_up = codes.size() == codes_of(inner).size();
    if (lines_up && (mostly_drawn || (one_word && has_word(inner)))) return false;
    return foreign.size() >= (mostly_drawn ? 3 : 2);
  }

  /// A title's underline: one character that the map does not use.
  [[nodiscard]] bool is_underline(std::string_view line) const {
    return is_rule(line) && !drawing_.contains(line[0]);
  }

 private:
  static bool is_rule(std::string_view line) {
    return line.find_first_of("=-~") == 0 &&
           trim_right(line).find_first_not_of(line[0]) == std::string_view::npos;
  }

  Alphabet drawing_;
};

}  // namespace

std::span<const Row> without_prose(std::span<const Row> lines) {
  const Judge judge(lines);
  while (lines.size() > 1 && judge.is_prose(lines.back().text, lines[lines.size() - 2].text)) {
    lines = lines.first(lines.size() - 1);
  }
  while (lines.size() > 1 && judge.is_prose(lines[0].text, lines[1].text)) {
    lines = lines.subspan(1);
    // A line as long as the one below it could as well be the top of the map.
    const bool underlined =
        lines.size() > 1 && judge.is_underline(lines[0].text) && lines[0].text.size() != lines[1].text.size();
    if (underlined) lines = lines.subspan(1);
  }
  return lines;
}

}  // namespace gridwalk::detail::text_maze
