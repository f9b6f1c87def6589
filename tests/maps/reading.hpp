#pragma once

// Reading a map from a string, as the commands do from a file.

#include <string>
#include <string_view>

#include "formats/document.hpp"
#include "gridwalk/error.hpp"
#include "support/expect.hpp"

namespace gridwalk::test {

/// What `steps` gives when there is no way out.
inline constexpr std::int64_t no_route = -1;

/// As the command spells it.
std::string spell_as_flag(const detail::Hint& hint);

/// A line for each.
std::string spelt(const std::vector<detail::Message>& messages);

/// A request that gives both ends by cell.
detail::Request between(Cell from, Cell to, ReadOptions options = {});

/// The file is named `map`, and `text` must outlive the result.
detail::Document maze_of(std::string_view text, detail::Request request = {});

std::int64_t steps(std::string_view text, const detail::Request& request = {});

/// The maze in its own form, with its route.
std::string solved(std::string_view text, const detail::Request& request = {});

/// The message with which a maze is refused, or `accepted`.
std::string refusal(std::string_view text, const detail::Request& request = {});

/// The same for a map that needs no ends.
std::string map_refusal(std::string_view text, const ReadOptions& options = {});

}  // namespace gridwalk::test
