#include "formats/queries/query_header.hpp"

#include <algorithm>
#include <string>
#include <tuple>
#include <vector>

namespace gridwalk::detail {
namespace {

/// The end that a word names. The lower of a header's two is the start, so both `x0,x1` and `x1,x2` work.
std::optional<int> end_named(std::string_view word) {
  constexpr std::array<std::string_view, 9> starts{"from", "start", "source", "src", "origin",
                                                   "f",    "s",     "a",      "0"};
  constexpr std::array<std::string_view, 13> goals{
      "to", "goal", "end", "target", "destination", "dest", "dst", "t", "g", "e", "d", "b", "2"};
  if (std::find(starts.begin(), starts.end(), word) != starts.end()) return 0;
  if (std::find(goals.begin(), goals.end(), word) != goals.end()) return 2;
  return word == "1" ? std::optional(1) : std::nullopt;
}

/// The letters and digits of a name in lower case, less any unit in brackets.
std::string simplified(std::string_view name) {
  std::string simple;
  for (const char letter : name.substr(0, name.find_first_of("(["))) {
    if (letter >= 'A' && letter <= 'Z') simple += static_cast<char>(letter - 'A' + 'a');
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) simple += letter;
  }
  return simple;
}

struct Coordinate {
  int end = 0;
  int axis = 0;
  std::size_t column = 0;
};

std::optional<Coordinate> coordinate_named(std::string_view name, std::size_t column) {
  constexpr std::array<std::pair<std::string_view, int>, 5> axes{
      {{"x", 0}, {"column", 0}, {"col", 0}, {"y", 1}, {"row", 1}}};
  for (const auto& [word, axis] : axes) {
    std::optional<int> end;
    if (name.starts_with(word)) end = end_named(name.substr(word.size()));
    if (!end && name.ends_with(word)) end = end_named(name.substr(0, name.size() - word.size()));
    if (end) return Coordinate{*end, axis, column};
  }
  return std::nullopt;
}

}  // namespace

std::optional<QueryColumns> query_columns(std::span<const std::string_view> names) {
  std::vector<Coordinate> found;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (const auto coordinate = coordinate_named(simplified(names[column]), column))
      found.push_back(*coordinate);
  }
  if (found.size() != 4) return std::nullopt;
  std::sort(found.begin(), found.end(), [](const Coordinate& a, const Coordinate& b) {
    return std::tie(a.end, a.axis) < std::tie(b.end, b.axis);
  });
  for (const std::size_t x : {0U, 2U}) {
    if (found[x].end != found[x + 1].end || found[x].axis != 0 || found[x + 1].axis != 1) return std::nullopt;
  }
  return QueryColumns{found[0].column, found[1].column, found[2].column, found[3].column};
}

std::optional<std::size_t> cost_column(std::span<const std::string_view> names) {
  for (const std::string_view word : {"cost", "weight", "price", "length", "distance", "time"}) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      if (simplified(names[column]).find(word) != std::string::npos) return column;
    }
  }
  return std::nullopt;
}

}  // namespace gridwalk::detail
