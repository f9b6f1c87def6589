// A NumPy array is written out as text, a line for each row, and is then read like any other table.

#include "formats/arrays/npy.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <utility>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"
#include "formats/results/result_writer.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::int64_t most_npy_cells = std::int64_t{1} << 28;

double half_float(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  const double size = exponent == 31
                          ? (fraction == 0 ? HUGE_VAL : std::nan(""))
                          : std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
  return bits >> 15 == 0 ? size : -size;
}

/// The header is a Python dictionary: `{'descr': '<i8', 'fortran_order': False, 'shape': (9, 13), }`.
std::string_view value_of(std::string_view header, std::string_view key, std::string_view ends,
                          const Place& file) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos)
    throw Error(file, concat("the NumPy header has no '", key, "'. Save the array again."));
  return trim(header.substr(colon + 1, header.find_first_of(ends, colon) - colon - 1));
}

/// The rows and the columns. Further dimensions of 1 change nothing.
std::vector<std::int64_t> sides_of(std::string_view shape, std::size_t cells_in_file, const Place& file) {
  std::vector<std::int64_t> sides;
  for (const std::string_view word : split(shape, "(, L")) sides.push_back(to_integer(word).value_or(0));
  while (sides.size() > 2 && sides.back() == 1) sides.pop_back();
  while (sides.size() > 2 && sides.front() == 1) sides.erase(sides.begin());
  const std::string shown = concat("this NumPy array has the shape ", printable(shape.substr(0, 60)), ')');
  if (sides.size() != 2 || std::min(sides[0], sides[1]) < 1)
    throw Error(file, shown + ". Save one table of rows and columns.");
  if (sides[1] > most_npy_cells / sides[0])
    throw Error(file, concat(shown, ", which is past the limit of ", most_npy_cells, " cells."));
  if (std::cmp_less_equal(sides[0] * sides[1], cells_in_file)) return sides;
  throw Error(file, shown + ", but the file is cut short. Save it again.");
}

/// Appends a cell of `size` bytes, whose `kind` is the letter of its NumPy type.
void append_cell(std::string& text, std::uint64_t bits, char kind, std::size_t size, const Place& file) {
  if (kind == 'U' || kind == 'S') {
    const auto code = bits == 0 ? U' ' : static_cast<char32_t>(bits);
    if (code > (kind == 'S' ? 0x7F : 0x10FFFF) || (code >= 0xD800 && code <= 0xDFFF) || is_control(code))
      throw Error(file, "this NumPy array holds a control character, which can be no cell.");
    return append_utf8(text, code);
  }
  if (kind == 'i') return append(text, static_cast<std::int64_t>(bits << (64 - 8 * size)) >> (64 - 8 * size));
  if (kind != 'f') return append(text, bits);
  const double number = size == 8   ? std::bit_cast<double>(bits)
                        : size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                    : half_float(bits);
  std::isnan(number) ? append(text, "nan") : append_number(text, number + 0.0);
}

}  // namespace

text_maze::TextLayout read_npy(const Input& input) {
  const Place file{input.name};
  const std::string_view bytes = input.bytes;
  const std::size_t start = bytes.size() > 6 && bytes[6] == 1 ? 10 : 12;
  const std::uint64_t length = number_at(bytes, 8, start - 8);
  if (length == 0 || length > bytes.size() - start)
    throw Error(file, "the NumPy file is cut short. Save it again.");
  const std::string_view header = bytes.substr(start, std::min<std::size_t>(length, 1 << 16));
  const std::string_view data = bytes.substr(start + length);
  const bool by_columns = value_of(header, "fortran_order", ",}", file).starts_with("True");
  const std::string_view quoted = value_of(header, "descr", ",}", file);
  const std::string_view type = quoted.size() >= 5 ? quoted.substr(2, quoted.size() - 3) : "";
  if (std::ranges::count(split("b1 i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 U1 S1"), type) == 0) {
    throw Error(
        file,
        concat(
            "this NumPy array holds ",
            quoted.find('O') == 2 ? "Python objects" : "the type " + printable(quoted.substr(0, 40)),
            ". Save it as numbers or single characters, with astype(int), astype(float) or astype('U1')."));
  }
  const bool has_numbers = type != "U1" && type != "S1";
  const std::size_t size = type == "U1" ? 4 : type[1] - '0';
  const std::vector<std::int64_t> sides =
      sides_of(value_of(header, "shape", ")", file), data.size() / size, file);

  const auto table = std::make_shared<std::string>();
  for (std::int64_t y = 0; y < sides[0]; ++y, table->push_back('\n')) {
    for (std::int64_t x = 0; x < sides[1]; ++x) {
      if (x > 0 && has_numbers) table->push_back(' ');
      const std::size_t at = (by_columns ? x * sides[0] + y : y * sides[1] + x) * size;
      append_cell(*table, number_at(data, at, size, quoted[1] == '>'), type[0], size, file);
    }
  }
  const Text text({input.name, *table, table});
  return {.text = text,
          .rows = text_maze::rows_of(text, 0, sides[0]),
          .cut = {has_numbers ? text_maze::Cut::Kind::words : text_maze::Cut::Kind::characters},
          .is_list = true,
          .is_array = true,
          .precision = type == "f2"   ? 11
                       : type == "f4" ? 24
                                      : 53};
}

}  // namespace gridwalk::detail
