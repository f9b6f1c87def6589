#include "jobs/exercises/maze.hpp"

#include <utility>

#include "jobs/document.hpp"
#include "search/centre.hpp"
#include "search/map_escape.hpp"

namespace gridwalk::jobs {
namespace {

Document maze_of(MazeRequest& request, Listener& listener) {
  if (const Input* input = std::get_if<Input>(&request.maze)) {
    return read_document(*input, {request.options, true, request.from, request.to}, listener);
  }
  Map& map = std::get<Map>(request.maze);
  if (request.from) map.start = request.from;
  if (!request.to.empty()) map.exits = request.to;
  return {std::move(map)};
}

std::string why_no_escape(const Map& map) {
  const std::string exits = map.exits.size() == 1 ? concat("the exit at ", map.exits[0])
                                                  : concat("any of the ", map.exits.size(), " exits");
  return concat("no route from the start at ", *map.start, " to ", exits, '.');
}

std::shared_ptr<const Scene> with_escape(Scene scene, const std::shared_ptr<const Document>& document,
                                         const std::shared_ptr<const Route>& route) {
  scene.route = route.get();
  if (!document->image || document->map.world) return keep(std::move(scene), document, route);
  const auto centred =
      std::make_shared<const detail::CentreLine>(detail::centre_line(document->map.grid, *route));
  scene.route = &centred->route;
  scene.corridor = centred->corridor;
  return keep(std::move(scene), document, centred);
}

}  // namespace

Answer maze(MazeRequest request, Listener& listener) {
  const auto document = std::make_shared<const Document>(maze_of(request, listener));
  std::optional<Route> found = escape(document->map, request.solver);
  if (!found) return no_answer(why_no_escape(document->map));

  Answer answer = answer_on(document, std::move(*found), listener);
  answer.scene = [document, route = answer.route, solver = request.solver,
                  show_search = request.show_search] {
    Scene scene = scene_of(*document);
    if (show_search) scene.explored = detail::explore(document->map, solver);
    return with_escape(std::move(scene), document, route);
  };
  return answer;
}

}  // namespace gridwalk::jobs
