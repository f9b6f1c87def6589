#include "formats/read_document.hpp"
#include "gridwalk/map.hpp"

namespace gridwalk {
namespace {

detail::Input in_memory(std::string_view bytes) { return {.name = "<memory>", .bytes = bytes}; }

detail::Input from_file(const std::filesystem::path& path, const ReadOptions& options) {
  return detail::read_input(path.string(), {.encoding = options.encoding});
}

}  // namespace

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
  return detail::read_document(from_file(path, options), {.options = options}).map;
}

Map parse_map(std::string_view bytes, const ReadOptions& options) {
  return detail::read_document(in_memory(bytes), {.options = options}).map;
}

Map read_maze(const std::filesystem::path& path, const ReadOptions& options) {
  return detail::read_document(from_file(path, options), {.options = options, .needs_ends = true}).map;
}

Map parse_maze(std::string_view bytes, const ReadOptions& options) {
  return detail::read_document(in_memory(bytes), {.options = options, .needs_ends = true}).map;
}

}  // namespace gridwalk
