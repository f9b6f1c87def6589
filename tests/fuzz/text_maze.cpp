#include <cstddef>
#include <cstdint>

#include "formats/text_maze/text_maze.hpp"
#include "formats/text_maze/weights.hpp"

namespace {

using gridwalk::detail::Document;
using gridwalk::detail::Text;

template <class Read>
void read_and_solve(std::string_view bytes, Read read) {
  try {
    Document document = read(Text({"fuzz", bytes}));
    if (!document.map.start) document.map.start = gridwalk::Cell{};
    if (document.map.exits.empty()) document.map.exits = {{1, 1}};
    const auto route = gridwalk::escape(document.map);
    if (!route) return;
    gridwalk::detail::StringSink sink;
    document.form->write(*route, sink);
    (void)document.form->warning(*route);
  } catch (const gridwalk::Error&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using gridwalk::detail::text_maze::read_text_maze;
  using gridwalk::detail::text_maze::read_weights;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  read_and_solve(bytes, [](const Text& text) { return read_text_maze(text, {.needs_ends = true}); });
  read_and_solve(bytes, [](const Text& text) {
    return read_text_maze(text, {.options = {.wall = {"0"}, .costs = {{"~", 2}}}});
  });
  read_and_solve(bytes, [](const Text& text) { return read_weights(text, {}); });
  return 0;
}
