#include "reading.hpp"

#include <utility>

#include "formats/read_document.hpp"

namespace gridwalk::test {

detail::Request between(Cell from, Cell to, ReadOptions options) {
  return {.options = std::move(options), .from = from, .to = {to}};
}

detail::Document maze_of(std::string_view text, detail::Request request) {
  request.needs_ends = true;
  return detail::read_document({"map", text}, request);
}

std::int64_t steps(std::string_view text, const detail::Request& request) {
  const auto route = escape(maze_of(text, request).map);
  return route ? route->steps() : no_route;
}

std::string solved(std::string_view text, const detail::Request& request) {
  const detail::Document document = maze_of(text, request);
  detail::StringSink sink;
  document.form->write(escape(document.map).value(), sink);
  return sink.text;
}

std::string refusal(std::string_view text, const detail::Request& request) {
  try {
    maze_of(text, request);
  } catch (const Error& fault) {
    return fault.what();
  }
  return "accepted";
}

std::string map_refusal(std::string_view text, const ReadOptions& options) {
  try {
    (void)detail::read_document({"map", text}, {.options = options});
  } catch (const Error& fault) {
    return fault.what();
  }
  return "accepted";
}

}  // namespace gridwalk::test
