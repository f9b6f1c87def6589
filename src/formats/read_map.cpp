#include "formats/read_document.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk {

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
  return detail::read_document(detail::read_input(path.string()), {.options = options}).map;
}

Map parse_map(std::string_view bytes, const ReadOptions& options) {
  return detail::read_document({.name = "<memory>", .bytes = bytes}, {.options = options}).map;
}

}  // namespace gridwalk
