#include "reading.hpp"

#include <algorithm>
#include <utility>

#include "formats/read_document.hpp"

namespace gridwalk::test {

std::string spell_as_flag(const detail::Hint& hint) {
  using Kind = detail::Hint::Kind;
  std::string flag = "--" + hint.option;
  std::replace(flag.begin(), flag.end(), '_', '-');
  if (hint.kind == Kind::text) return flag + " '" + hint.value + "'";
  if (hint.kind == Kind::cell && hint.value.empty()) return flag + " X,Y";
  return hint.value.empty() ? flag : flag + ' ' + hint.value;
}

std::string spelt(const std::vector<detail::Message>& messages) {
  std::string lines;
  for (const detail::Message& message : messages) lines += message.spell(spell_as_flag) + '\n';
  return lines;
}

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
    return detail::describe(fault, spell_as_flag);
  }
  return "accepted";
}

std::string map_refusal(std::string_view text, const ReadOptions& options) {
  try {
    (void)detail::read_document({"map", text}, {.options = options});
  } catch (const Error& fault) {
    return detail::describe(fault, spell_as_flag);
  }
  return "accepted";
}

}  // namespace gridwalk::test
