#include "classroom/generate.hpp"

#include "classroom/random.hpp"
#include "core/bounds.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {
namespace {

TextGrid generate_forecast(const Recipe& recipe) {
  Random random(recipe.seed);
  TextGrid map(recipe.size, '.');
  const double density = recipe.density.value_or(0.2);
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) map[{x, y}] = random.chance(density) ? 'c' : '.';
  }
  return map;
}

}  // namespace

bool has_room(Exercise exercise, Size size) {
  if (exercise == Exercise::forecast) return Size{1, 1}.fits(size);
  if (exercise == Exercise::maze) return Size{3, 3}.fits(size);
  return Size{4, 3}.fits(size) || Size{3, 4}.fits(size);
}

void check_room(Exercise exercise, Size size) {
  check_size(size.width, size.height);
  if (has_room(exercise, size)) return;
  const char* const least = exercise == Exercise::forecast ? "a sky is at least 1x1."
                            : exercise == Exercise::maze   ? "a maze is at least 3x3, frame included."
                                                         : "a forest is at least 4x3 or 3x4, frame included.";
  throw Error(concat(size.width, 'x', size.height, " is too small: ", least));
}

TextGrid generate(Exercise exercise, const Recipe& recipe) {
  check_room(exercise, recipe.size);
  if (exercise == Exercise::forecast) return generate_forecast(recipe);
  return exercise == Exercise::trail ? generate_trail(recipe) : generate_maze(recipe);
}

}  // namespace gridwalk::detail
