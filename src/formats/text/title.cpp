#include "formats/text/title.hpp"

#include <algorithm>
#include <string>

#include "core/messages/utf8.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

/// Only so much of a line, and of a file, is looked at.
constexpr std::size_t judged_bytes = 1024;
constexpr std::size_t judged_lines = 64;

/// The scripts of East Asia, in which two characters make a word.
bool is_syllable(char32_t code) {
  return (code >= 0x3040 && code < 0xD800) || (code >= 0xF900 && code < 0xFB00) ||
         (code >= 0x20000 && code < 0x40000);
}

/// Box drawing, emoji and other symbols lie between these blocks.
bool is_letter(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  return within('A', 'Z') || within('a', 'z') || within(0xC0, 0x1FFF) || within(0x2C00, 0x2DFF) ||
         is_syllable(code) || within(0xFB00, 0xFDFF) || within(0xFE70, 0xFEFC) || within(0xFF21, 0xFF5A) ||
         within(0xFF66, 0xFFDC) || within(0x10000, 0x1EFFF);
}

std::u32string codes_of(std::string_view line) {
  std::u32string codes;
  for (line = line.substr(0, judged_bytes); !line.empty();) {
    const Decoded first = decode_utf8(line);
    codes += first.code;
    line.remove_prefix(first.size);
  }
  return codes;
}

/// Whether three letters or two syllables stand together, with `variety` different ones that are not `drawn`.
bool has_word(std::string_view line, std::size_t variety = 3, const std::set<char32_t>& drawn = {}) {
  std::u32string different;
  std::size_t length = 0;
  const std::u32string codes = codes_of(line) + U' ';
  for (std::size_t i = 0; i < codes.size(); ++i) {
    if (is_letter(codes[i])) {
      if (!drawn.contains(codes[i]) && different.find(codes[i]) == std::u32string::npos)
        different += codes[i];
      if (++length >= 3 && different.size() >= variety) return true;
      continue;
    }
    if (length == 2 && different.size() == 2 && is_syllable(codes[i - 1])) return true;
    different.clear();
    length = 0;
  }
  return false;
}

/// Whether mazes are commonly drawn with this letter, as in the row `SXE`.
bool is_maze_letter(char32_t code) {
  return std::u32string_view(U"abefgopswx").find(code | 0x20) != std::u32string_view::npos;
}

/// Whether `line` is a row of the same matrix as `inner`, with a word or two among its cells.
bool is_matrix_row(std::string_view line, std::string_view inner, std::string_view separators) {
  const auto count_plain = [](const std::vector<std::string_view>& words) {
    return std::count_if(words.begin(), words.end(), [](std::string_view word) {
      return trim(word).size() == 1 || to_number(trim(word));
    });
  };
  const std::vector<std::string_view> cells = split(line, separators);
  const std::vector<std::string_view> inner_cells = split(inner, separators);
  const std::ptrdiff_t plain = count_plain(cells);
  const std::ptrdiff_t extra = std::ssize(cells) - std::ssize(inner_cells);
  if (2 * count_plain(inner_cells) <= std::ssize(inner_cells)) return false;
  if (extra == 0) return cells.size() > 1 && 2 * plain >= std::ssize(cells);
  return extra > 0 && extra <= 2 && cells.size() > 3 && std::ssize(cells) - plain <= extra;
}

/// A code fence, the line with which Excel names its separator, or a comment as Sokoban levels have them.
bool is_markup(std::string_view line) {
  return trim(line).starts_with("```") || line.starts_with("sep=") ||
         (line.starts_with("; ") && line.size() > 2 && line.find(';', 1) == std::string_view::npos);
}

/// `S = start`.
bool is_legend_entry(std::string_view line) {
  const std::vector<std::string_view> words = split(line.substr(0, judged_bytes));
  return words.size() >= 3 && count_characters(words[0]) == 1 && (words[1] == "=" || words[1] == ":") &&
         has_word(words[2]);
}

bool is_underline(std::string_view line) {
  return line.find_first_of("=-~") == 0 &&
         trim_right(line).find_first_not_of(line[0]) == std::string_view::npos;
}

}  // namespace

char table_separator(std::span<const TextLine> lines) {
  const auto is_cell = [](std::string_view field) {
    field = trim(field);
    return count_characters(field) <= 1 ||
           std::string_view("0123456789\"").find(field[field[0] == '-' ? 1 : 0]) != std::string_view::npos;
  };
  for (const char separator : {';', ',', '\t'}) {
    for (const std::size_t index : {lines.size() / 2, lines.size() * 3 / 4, lines.size() / 4}) {
      const std::string_view line = lines[index].text.substr(0, judged_bytes);
      const std::vector<std::string_view> fields = split(line, {&separator, 1});
      const bool divided = (separator == '\t' ? trim(line) : line).find(separator) != std::string_view::npos;
      if (divided && std::all_of(fields.begin(), fields.end(), is_cell)) return separator;
    }
  }
  return 0;
}

TitleTest::TitleTest(std::span<const TextLine> lines)
    : separator_(table_separator(lines)),
      has_two_columns_(split(lines[lines.size() / 2].text.substr(0, judged_bytes), " \t,;").size() == 2) {
  for (std::size_t i = 0; i < lines.size(); i += 1 + lines.size() / judged_lines) {
    if (has_word(lines[i].text) || is_markup(lines[i].text) || (i == 1 && is_underline(lines[i].text)))
      continue;
    for (const char32_t code : codes_of(lines[i].text)) alphabet_.insert(code);
  }
}

bool TitleTest::is_title(std::string_view line, std::string_view inner) const {
  if (exact_) {
    if (line.size() > judged_bytes) return false;
    const bool lines_up = count_characters(line) == count_characters(inner.substr(0, 4 * judged_bytes));
    return !(lines_up && line.find('#') != std::string_view::npos) && has_word(line, 2, alphabet_);
  }
  if (is_markup(line) || is_legend_entry(line)) return true;
  if (alphabet_.empty()) return false;
  if (separator_ != 0) {
    // A spreadsheet pads a title with empty fields, and no row is one longer word.
    std::vector<std::string_view> fields = split(line.substr(0, judged_bytes), {&separator_, 1});
    std::erase_if(fields, [](std::string_view field) { return is_blank(field) || trim(field) == "\"\""; });
    const std::u32string only = fields.size() == 1 ? codes_of(trim(fields[0])) : U"";
    const bool padded = fields.size() == 1 && fields[0].size() < line.size();
    if (padded && only.size() > (only.starts_with('"') ? 3U : 1U) &&
        std::any_of(only.begin(), only.end(), is_letter) && !to_number(fields[0]))
      return true;
    if (fields.size() > 1) line = {&fields.front().front(), &fields.back().back() + 1};
  }
  const std::string_view between = separator_ != 0 ? std::string_view(&separator_, 1) : " \t,;";
  // A title and its number, above a header of two, only look like a matrix.
  const bool above_header = !has_two_columns_ && split(inner, between).size() == 2;
  if (!has_word(line) || (!above_header && is_matrix_row(line, inner, between))) return false;

  const std::u32string codes = codes_of(line);
  std::set<char32_t> foreign;
  std::size_t drawn = 0;
  for (const char32_t code : codes) {
    if (is_letter(code) && !alphabet_.contains(code)) foreign.insert(code);
    if (alphabet_.contains(code)) ++drawn;
  }
  if (std::all_of(foreign.begin(), foreign.end(), is_maze_letter)) return false;
  const bool mostly_drawn = 2 * drawn >= codes.size();
  const bool one_word = std::all_of(codes.begin(), codes.end(), is_letter);
  const bool lines_up = codes.size() == codes_of(inner).size();
  if (lines_up && (mostly_drawn || (one_word && has_word(inner)))) return false;
  return foreign.size() >= (mostly_drawn ? 3 : 2);
}

std::span<const TextLine> TitleTest::without_titles(std::span<const TextLine> lines) const {
  while (lines.size() > 1 && is_title(lines[0].text, lines[1].text)) {
    lines = lines.subspan(1);
    // A line as long as the one below it could as well be the top of the map.
    const bool underlined = lines.size() > 1 && is_underline(lines[0].text) &&
                            !alphabet_.contains(lines[0].text[0]) &&
                            lines[0].text.size() != lines[1].text.size();
    if (underlined) lines = lines.subspan(1);
  }
  return lines;
}

std::span<const TextLine> TitleTest::without_notes(std::span<const TextLine> lines) const {
  while (lines.size() > 1 && is_title(lines.back().text, lines[lines.size() - 2].text))
    lines = lines.first(lines.size() - 1);
  return lines;
}

}  // namespace gridwalk::detail
