#pragma once

#include "formats/document.hpp"
#include "formats/text_maze/legend.hpp"

namespace gridwalk::detail::text_maze {

/// Gives a role to the walls, the floor and any old solution that `legend` does not yet name. Marks, and
/// symbols that nothing explains, stay unknown. Throws, naming `--wall`, if either of two could be the wall.
void find_terrain(const Table& table, const Request& request, Legend& legend);

/// Whether a symbol is a customary start or exit, and too rare to be the floor.
[[nodiscard]] bool is_customary_mark(const Table& table, SymbolId id);

/// The fault of a symbol that is left with no role.
[[nodiscard]] Error unexplained(const Table& table, const Legend& legend, SymbolId id);

}  // namespace gridwalk::detail::text_maze
