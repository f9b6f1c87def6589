#include "formats/moving_ai/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <tuple>

#include "core/bounds.hpp"
#include "core/messages/message.hpp"
#include "formats/moving_ai/fields.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::size_t field_count = 9;

/// Bucket, map, width, height, the start's x and y, the goal's x and y, and length. A map's name may hold
/// spaces. One that ended in a number would more likely be a field too many.
Fields query_fields(const Text& text, std::size_t index) {
  Fields fields{text, index};
  std::vector<std::string_view>& words = fields.words;
  if (words.size() > field_count) {
    const auto last = words.end() - (field_count - 1);
    const std::string_view name{&words[1].front(), &last->back() + 1};
    if (name.find('\t') == std::string_view::npos && !to_number(*last)) {
      words[1] = name;
      words.erase(words.begin() + 2, last + 1);
    }
  }
  fields.expect(field_count, "a query",
                "bucket, map, width, height, start x, start y, goal x, goal y and length");
  return fields;
}

/// Whether a line is `version 1`. Throws for another version, and for the first line of a map.
bool is_header(const Text& text, std::size_t index) {
  const auto words = split(text.lines()[index]);
  const std::string keyword = lower_case(words[0]);
  if (keyword == "type") {
    throw Error(text.place(index),
                concat("this is a map, not a scenario. Give the .scen file, and the map with ",
                       Hint::name("map"), '.'));
  }
  if (keyword != "version") return false;
  if (words.size() == 2 && to_number(words[1]) == 1.0) return true;
  throw Error(text.place(index), concat("the header is ", quote(trim(text.lines()[index])),
                                        ", but only 'version 1' and 'version 2' are known."));
}

}  // namespace

bool ScenarioRow::agrees_with(std::optional<double> cost) const {
  return cost && length ? std::abs(*cost - *length) <= tolerance : !cost && !length;
}

std::vector<ScenarioPart> read_scenario(const Input& input) {
  const Text text{input};
  std::vector<ScenarioPart> parts;
  std::map<std::tuple<std::string_view, int, int>, std::size_t> numbers;
  for (std::size_t index = 0; index < text.lines().size(); ++index) {
    const std::string_view line = trim(text.lines()[index]);
    if (line.empty() || line.starts_with('#') || is_header(text, index)) continue;
    const Fields fields = query_fields(text, index);
    std::ignore = fields.integer(0, "the bucket", 0, max_cells - 1);
    const int width = fields.integer(2, "the width", 1, max_side);
    const int height = fields.integer(3, "the height", 1, max_side);
    const auto [number, is_new] = numbers.try_emplace({fields.words[1], width, height}, parts.size());
    if (is_new) parts.push_back({std::string{fields.words[1]}, width, height, fields.place(1), {}});
    parts[number->second].rows.push_back(fields.query(4, 8, width, height));
  }
  if (parts.empty()) {
    throw Error(text.place(text.lines().size() - 1), "the scenario has no queries. Add a row for each.");
  }
  return parts;
}

std::string locate_map(const ScenarioPart& part) {
  namespace fs = std::filesystem;
  std::string spelled = part.map;
  std::replace(spelled.begin(), spelled.end(), '\\', '/');
  const fs::path named{spelled};
  const fs::path scenario{part.place.file};
  const fs::path folder = scenario.parent_path();
  for (const fs::path& path : {folder / named.filename(), folder / named, folder / ".." / named, named}) {
    // A file called `-` must not be taken for standard input.
    std::error_code unreadable;
    if (fs::is_regular_file(path, unreadable)) return path == "-" ? "./-" : path.string();
  }
  throw Error(part.place, concat("cannot find the map ", quote(part.map),
                                 ". Put it beside the scenario, or give it with ", Hint::name("map"), '.'));
}

void check_fit(const ScenarioPart& part, const Grid& grid, const std::string& name) {
  if (grid.width() == part.width && grid.height() == part.height) return;
  throw Error(part.place, concat("this row is for a map ", part.width, " wide and ", part.height,
                                 " high, but ", name, " is ", grid.width(), " by ", grid.height(),
                                 ". Give the right map with ", Hint::name("map"), '.'));
}

}  // namespace gridwalk::detail
