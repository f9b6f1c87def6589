#include "formats/moving_ai/scenario.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>
#include <tuple>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {
namespace {

constexpr std::size_t field_count = 9;

/// Half a unit in the last place of `word`. Published files have two decimals or six digits at least, so a
/// shorter number has only dropped its zeros.
double tolerance_of(std::string_view word, double length) {
  const std::size_t point = word.find('.');
  const bool plain = point != std::string_view::npos && word.find_first_of("eE") == std::string_view::npos;
  const double printed = plain ? static_cast<double>(word.size() - point - 1) : 0;
  const double least = std::clamp(5 - std::floor(std::log10(std::max(length, 1.0))), -9.0, 2.0);
  const double decimals = printed > 0 ? std::max(printed, least) : least;
  // The programs that wrote the files had √2 to only nine places, and some added in single precision.
  return 0.5 * std::pow(10.0, -decimals) + length * (decimals < 6 ? 1e-7 : 1e-9);
}

/// One line's fields: bucket, map, width, height, the start's x and y, the goal's x and y, and length.
class Fields {
 public:
  Fields(const Text& text, std::size_t index)
      : text_(text), index_(index), words_(split(text.lines()[index])) {
    if (words_.size() > field_count) join_map_name();
    if (words_.size() == field_count) return;
    throw Error(place(0),
                concat("this row has ", counted(std::ssize(words_), "field"),
                       ", but a query has 9, with tabs or spaces between: bucket, map, width, height, "
                       "start x, start y, goal x, goal y and length."));
  }

  [[nodiscard]] std::string_view operator[](std::size_t field) const { return words_[field]; }

  [[nodiscard]] Place place(std::size_t field) const {
    return text_.place(index_, static_cast<std::size_t>(words_[field].data() - text_.lines()[index_].data()));
  }

  [[nodiscard]] int integer(std::size_t field, std::string_view role, std::int64_t least,
                            std::int64_t most) const {
    const auto value = to_integer(words_[field]);
    if (value && *value >= least && *value <= most) return static_cast<int>(*value);
    throw Error(place(field), concat(role, ' ', quote(words_[field]), " is not a whole number from ", least,
                                     " to ", most, '.'));
  }

  [[nodiscard]] double length(std::size_t field) const {
    const auto value = to_number(words_[field]);
    if (value && std::isfinite(*value) && *value >= 0) return *value;
    throw Error(place(field), concat("the length ", quote(words_[field]),
                                     " is not a number like 12.83. Write 0 where there is no route."));
  }

 private:
  /// A map's name may hold spaces. One that ended in a number would more likely be a field too many.
  void join_map_name() {
    const auto last = words_.end() - (field_count - 1);
    const std::string_view name{&words_[1].front(), &last->back() + 1};
    if (name.find('\t') != std::string_view::npos || to_number(*last)) return;
    words_[1] = name;
    words_.erase(words_.begin() + 2, last + 1);
  }

  const Text& text_;
  std::size_t index_;
  std::vector<std::string_view> words_;
};

/// Whether a line is `version 1`. Throws for another version, and for the first line of a map.
bool is_header(const Text& text, std::size_t index) {
  const auto words = split(text.lines()[index]);
  std::string keyword{words[0]};
  for (char& letter : keyword) letter = static_cast<char>(letter | 0x20);
  if (keyword == "type") {
    throw Error(text.place(index),
                "this is a map, not a scenario. Give the .scen file, and the map with --map.");
  }
  if (keyword != "version") return false;
  if (words.size() == 2 && to_number(words[1]) == 1.0) return true;
  throw Error(text.place(index),
              concat("the header is ", quote(trim(text.lines()[index])), ", but only 'version 1' is known."));
}

ScenarioRow row_of(const Fields& fields, int width, int height) {
  ScenarioRow row;
  row.from = {fields.integer(4, "the start's x", 0, width - 1),
              fields.integer(5, "the start's y", 0, height - 1)};
  row.to = {fields.integer(6, "the goal's x", 0, width - 1),
            fields.integer(7, "the goal's y", 0, height - 1)};
  const double length = fields.length(8);
  if (length > 0 || row.from == row.to) row.length = length;
  row.tolerance = tolerance_of(fields[8], length);
  return row;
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
    const Fields fields{text, index};
    std::ignore = fields.integer(0, "the bucket", 0, max_cells - 1);
    const int width = fields.integer(2, "the width", 1, max_side);
    const int height = fields.integer(3, "the height", 1, max_side);
    const auto [number, is_new] = numbers.try_emplace({fields[1], width, height}, parts.size());
    if (is_new) parts.push_back({std::string{fields[1]}, width, height, fields.place(1), {}});
    parts[number->second].rows.emplace_back(row_of(fields, width, height)).line =
        static_cast<std::int64_t>(index) + 1;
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
                                 ". Put it beside the scenario, or give it with --map."));
}

void check_fit(const ScenarioPart& part, const Grid& grid, const std::string& name) {
  if (grid.width() == part.width && grid.height() == part.height) return;
  throw Error(part.place,
              concat("this row is for a map ", part.width, " wide and ", part.height, " high, but ", name,
                     " is ", grid.width(), " by ", grid.height(), ". Give the right map with --map."));
}

}  // namespace gridwalk::detail
