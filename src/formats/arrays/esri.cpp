#include "formats/arrays/esri.hpp"

#include <algorithm>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

std::vector<std::string_view> header_words(std::string_view line) { return split(line.substr(0, 256)); }

}  // namespace

bool is_esri_grid(const Text& text) {
  const auto names_size = [](std::string_view line) {
    const std::vector<std::string_view> words = header_words(line);
    return words.size() == 2 && (lower_case(words[0]) == "ncols" || lower_case(words[0]) == "nrows");
  };
  const auto& lines = text.lines();
  return std::any_of(lines.begin(), lines.begin() + std::min<std::ptrdiff_t>(std::ssize(lines), 24),
                     names_size);
}

text_maze::Layout read_esri_grid(const Text& text) {
  text_maze::Layout layout{.text = text, .cut = {text_maze::Cut::Kind::words}, .no_data = "-9999"};
  const auto& lines = text.lines();
  std::int64_t width = 0;
  std::int64_t height = 0;
  std::size_t line = 0;
  for (; line < lines.size(); ++line) {
    const std::vector<std::string_view> words = header_words(lines[line]);
    if (!words.empty() && to_number(words[0]) && (width > 0 || height > 0)) break;
    const std::string key = words.size() == 2 ? lower_case(words[0]) : "";
    if (key == "nodata_value" || key == "nodata") layout.no_data = words[1];
    if (key != "ncols" && key != "nrows") continue;
    std::int64_t& side = key == "ncols" ? width : height;
    side = to_integer(words[1]).value_or(0);
    if (side < 1)
      throw Error(text.place_of(words[1]),
                  concat(key, " must be a whole number of 1 or more, not ", quote(words[1]), '.'));
    if (width > 0 && height > 0) check_size(width, height, text.place(line));
  }
  if (width == 0 || height == 0)
    throw Error(text.place(0),
                concat("the grid's header has no '", width == 0 ? "ncols" : "nrows", "' line."));

  std::int64_t count = 0;
  for (; line < lines.size(); ++line) {
    text_maze::Cells cells(lines[line], layout.cut);
    for (std::string_view cell; cells.next(cell); ++count) {
      if (count == width * height)
        throw Error(text.place_of(cell), concat("the header says ", counted(height, "row"), " of ", width,
                                                ", but here is another value."));
      if (count % width == 0) layout.rows.push_back({line, cell});
      layout.rows.back().text = {&layout.rows.back().text.front(), &cell.back() + 1};
    }
  }
  if (count == width * height) return layout;
  throw Error(text.place(lines.size() - 1),
              concat("the file ends after ", counted(count, "value"), ", but the header says ",
                     counted(height, "row"), " of ", width, '.'));
}

}  // namespace gridwalk::detail
