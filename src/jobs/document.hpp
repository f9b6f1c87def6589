#pragma once

// A map together with the file that it came from.

#include <memory>

#include "core/bounds.hpp"
#include "core/map_ends.hpp"
#include "formats/document.hpp"
#include "jobs/answer.hpp"
#include "jobs/listener.hpp"

namespace gridwalk::jobs {

using detail::check_inside;
using detail::check_size;
using detail::Document;
using detail::in_grid;
using detail::text_map_kinds;
using ReadRequest = detail::Request;

/// Reads a map in any format, and tells `listener` how. Throws `Error` for bad input.
[[nodiscard]] Document read_document(const Input& input, const ReadRequest& request, Listener& listener);

/// The map's width and height in a walker's cells, which with thin walls are the larger ones.
[[nodiscard]] Cell size_of(const Map& map);

/// A scene that borrows the document's grid, costs and picture, and has its ends.
[[nodiscard]] Scene scene_of(const Document& document);

/// An answer with this route. Its text is the map in its own form with the route marked, if the map is text.
/// Tells `listener` of any doubt about the route.
[[nodiscard]] Answer answer_on(const std::shared_ptr<const Document>& document, Route route,
                               Listener& listener);

}  // namespace gridwalk::jobs
