#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "formats/moving_ai/scenario.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// The words of one line of a scenario. Each fault names the place of its word.
struct Fields {
  Fields(const Text& source, std::size_t line)
      : text(source), index(line), words(split(source.lines()[line])) {}

  [[nodiscard]] Place place(std::size_t field) const { return text.place_of(words[field]); }
  /// Throws unless there are `count` words. `kind` is "a query", and `names` lists its fields.
  void expect(std::size_t count, std::string_view kind, std::string_view names) const;
  [[nodiscard]] int integer(std::size_t field, std::string_view role, std::int64_t least,
                            std::int64_t most) const;
  /// The query whose four coordinates begin at field `ends`, on a map of this size.
  [[nodiscard]] ScenarioRow query(std::size_t ends, std::size_t length, int width, int height) const;

  const Text& text;
  std::size_t index;
  std::vector<std::string_view> words;
};

}  // namespace gridwalk::detail
