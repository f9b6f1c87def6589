#pragma once

// The trail exercise: `read_trail`, then `trail(map.crumbs, map.children, map.house)`, then
// `write_trail`.

#include <optional>
#include <string>

#include "core/sink.hpp"
#include "formats/text/text.hpp"
#include "gridwalk/trail.hpp"

namespace gridwalk::detail {

struct TrailMap {
  /// Open wherever there is no `#`.
  Grid floor;
  /// Open on the crumbs.
  Grid crumbs;
  Cell children;
  Cell house;
  /// Where cell 0,0 is in the file.
  Place corner;
};

/// Reads a map of `#`, spaces, crumbs `.`, one `H` and one `A`, in either case. Throws for anything else.
[[nodiscard]] TrailMap read_trail(const Text& text);

/// Writes the map at the start and after each step of `walk`, holding one frame at a time.
void write_trail(const TrailMap& map, const Route& walk, Sink& sink);

/// A warning, with its place, if the children had a choice of crumbs on `walk`.
[[nodiscard]] std::optional<std::string> fork_warning(const TrailMap& map, const Route& walk);

/// Says where the crumbs end, for a map with no way home.
[[nodiscard]] std::string why_lost(const TrailMap& map);

}  // namespace gridwalk::detail
