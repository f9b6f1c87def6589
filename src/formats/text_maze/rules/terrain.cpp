// The rules that sort the symbols into marks and ground, and then the ground into wall and floor.

#include "core/messages/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text_maze/rules/reading.hpp"
#include "formats/text_maze/wall_art.hpp"

namespace gridwalk::detail::text_maze {
namespace {

using Symbols = std::vector<SymbolId>;

/// The ground that has no role yet and passes `test`, the commonest first.
template <class Test>
Symbols undecided(const Reading& reading, Test test) {
  Symbols ids = reading.ground;
  std::erase_if(ids, [&](SymbolId id) { return reading.legend[id] != Role::unknown || !test(id); });
  return ids;
}

Symbols undecided(const Reading& reading) {
  return undecided(reading, [](SymbolId) { return true; });
}

Symbols sure_walls(const Reading& reading) {
  return undecided(reading, [&](SymbolId id) { return is_sure_wall(reading.name(id)); });
}

bool has_solid_wall(const Reading& reading) {
  return std::any_of(reading.ground.begin(), reading.ground.end(),
                     [&](SymbolId id) { return is_sure_wall(reading.name(id)); });
}

bool is_half_the_edge(const Reading& reading, const Symbols& ids) {
  return share_of_edge(reading.table, reading.box, set_of(ids)) >= 0.5;
}

/// Whether `path` and the two marks are the rooms of a generated maze, in a frame and posts of `rest`.
bool draws_the_corridors(const Reading& reading, SymbolId path, SymbolId rest) {
  const Table& table = reading.table;
  const Box box = reading.box;
  if (reading.marks.size() != 2 || box.width() < 7 || box.height() < 7 ||
      share_of_edge(table, box, set_of({rest})) < 1)
    return false;
  return std::ranges::all_of(reading.marks, [&](SymbolId mark) {
    const Cell room = table[mark].first;
    return fills_every_second(table, room, set_of(reading.marks).set(path)) &&
           fills_every_second(table, {room.x + 1, room.y + 1}, set_of({rest}));
  });
}

SymbolId most_like_floor(const Reading& reading, const Symbols& ids) {
  return *std::min_element(ids.begin(), ids.end(),
                           [&](SymbolId a, SymbolId b) { return reading.leaning(a) < reading.leaning(b); });
}

}  // namespace

void rule::lines(Reading& reading) {
  for (const SymbolId id : reading.with(Role::unknown)) {
    if (reading.name(id) == WallArt::wall || is_sure_wall(reading.name(id))) reading.legend[id] = Role::wall;
  }
  reading.legend[blank] = Role::floor;
}

void rule::set_marks_aside(Reading& reading) {
  const Table& table = reading.table;
  Symbols& ground = reading.ground;
  Symbols doubtful;
  for (const SymbolId id : table.used()) {
    const Role role = reading.legend[id];
    const bool named = role == Role::start || role == Role::exit;
    if (!named && (role != Role::unknown || (id == blank && !has_blank_within(table, reading.box)))) continue;
    if (named || reading.is_customary_mark(id) || (table[id].count <= 2 && reading.leaning(id) == 0)) {
      reading.marks.push_back(id);
    } else {
      (table[id].count == 1 && reading.mark(id) != Mark::none ? doubtful : ground).push_back(id);
    }
  }
  // A lone X is a mark when it makes a pair with another, and otherwise a wall.
  Symbols& kind = reading.marks.size() + doubtful.size() == 2 ? reading.marks : ground;
  kind.insert(kind.end(), doubtful.begin(), doubtful.end());
  // Commonest first, and ties as they stand. Clang warns of `std::stable_sort` in GCC 12's library.
  const auto commoner = [&](SymbolId a, SymbolId b) { return table[a].count > table[b].count; };
  for (auto id = ground.begin(); id != ground.end(); ++id) {
    std::rotate(std::upper_bound(ground.begin(), id, *id, commoner), id, id + 1);
  }
}

/// `#` stays a wall unless it is all that is left to walk on.
void rule::rest_is_floor(Reading& reading) {
  const std::vector<std::string>& named = reading.request.options.wall;
  if (named.empty()) return;
  const auto is_ground = [&](SymbolId id) {
    return reading.table[id].count > 2 || reading.leaning(id) < 0 || is_sure_wall(reading.name(id));
  };
  if (!reading.has(Role::wall) && undecided(reading).size() > 1)
    throw absent(reading.layout.text.name(), named.front(), "wall");
  const Symbols sure = sure_walls(reading);
  if (undecided(reading, is_ground).size() > sure.size() || reading.has(Role::floor) ||
      !reading.has(Role::wall))
    reading.assign(sure, Role::wall);
  reading.assign(undecided(reading, is_ground), Role::floor);
  reading.knows_terrain = true;
}

/// Unless they are a maze's corridors, or all one path from mark to mark through what could be the wall.
void rule::solid(Reading& reading) {
  const Symbols sure = sure_walls(reading);
  Symbols ground;
  Symbols marks;
  for (const SymbolId id : reading.table.used()) (reading.table[id].count > 1 ? ground : marks).push_back(id);
  if (sure.size() == 1 && ground.size() == 2 && marks.size() == 2 && reading.table[sure[0]].count > 3) {
    const SymbolId other = ground[ground[0] == sure[0] ? 1 : 0];
    if (draws_the_corridors(reading, sure[0], other)) throw reading.wall_in_doubt({sure[0], other});
    if (reading.leaning(other) > -2 && is_half_the_edge(reading, {other})) {
      const Reach path(reading.table, reading.table[marks[0]].first, set_of({sure[0], marks[1]}));
      if (path.counts[marks[1]] > 0 && path.counts[sure[0]] == reading.table[sure[0]].count)
        throw reading.wall_in_doubt({sure[0], other});
    }
  }
  reading.assign(sure, Role::wall);
}

/// Picks the wall if custom is clear, and otherwise leaves two candidates.
void rule::usual_wall(Reading& reading) {
  const Table& table = reading.table;
  Symbols ids = undecided(reading);
  if (ids.empty() || has_solid_wall(reading)) return;
  if (ids.size() == 1) {
    const int leaning = reading.leaning(ids[0]);
    if (leaning > 0 || (leaning == 0 && reading.has(Role::floor) && is_half_the_edge(reading, ids)))
      reading.assign(ids, Role::wall);
    return;
  }

  const SymbolId other = most_like_floor(reading, ids);
  const auto is_digit = [&](SymbolId id) { return table[id].count > 2 && to_number(table[id].name); };
  if (other == blank && std::count_if(ids.begin(), ids.end(), is_digit) > 1) {
    throw Error(table.place(table[blank].first),
                concat("an empty cell among the numbers. Fill it in, or name the walls with ",
                       Hint::name("wall"), '.'));
  }
  std::erase(ids, other);
  const auto rank = [&](SymbolId id) {
    return is_half_the_edge(reading, {id}) ? 2 : reading.leaning(id) > 0 && table[id].count > 1 ? 1 : 0;
  };
  const SymbolId likely =
      *std::max_element(ids.begin(), ids.end(), [&](SymbolId a, SymbolId b) { return rank(a) < rank(b); });

  // Dots among spaces may be anything, and so may strange ground on a map that has costs.
  const bool vague =
      reading.leaning(likely) == -2 || (reading.leaning(likely) <= 0 && reading.has(Role::floor));
  if (vague && !is_half_the_edge(reading, {likely})) throw reading.unexplained(likely);
  if (draws_the_corridors(reading, likely, other) && reading.leaning(likely) - reading.leaning(other) >= 3)
    throw reading.wall_in_doubt({likely, other});
  if (other == blank || reading.leaning(likely) - reading.leaning(other) >= 3) {
    reading.legend[likely] = Role::wall;
    reading.legend[other] = Role::floor;
  } else {
    reading.candidates = {likely, other};
  }
}

void rule::usual_floor(Reading& reading) {
  const Symbols ids = undecided(reading);
  const Symbols floors = reading.with(Role::floor);
  const bool known = std::any_of(floors.begin(), floors.end(), [&](SymbolId id) {
    return reading.leaning(id) < 0 || reading.request.options.costs.empty();
  });
  if (!ids.empty() && !known && (floors.empty() || reading.leaning(most_like_floor(reading, ids)) < 0))
    reading.legend[most_like_floor(reading, ids)] = Role::floor;
  reading.assign(undecided(reading, [&](SymbolId id) { return reading.leaning(id) <= -2; }), Role::floor);
}

/// Lines that make no lattice, the other case of a wall's letter, and whatever the frame is made of.
void rule::more_walls(Reading& reading) {
  const auto is_line = [&](SymbolId id) {
    return stroke_of(reading.name(id)) != Stroke::none || reading.name(id) == "_";
  };
  const Symbols walls = reading.with(Role::wall);
  const Symbols strokes = undecided(reading, is_line);
  const bool drawn_in_lines = !has_solid_wall(reading) && std::any_of(walls.begin(), walls.end(), is_line);
  if (is_half_the_edge(reading, strokes) || (drawn_in_lines && reading.table.find("|")))
    reading.assign(strokes, Role::wall);
  const auto is_wall = [&](SymbolId id) {
    const auto is_twin = [&](SymbolId wall) {
      return reading.table[id].count > 1 && reading.is(id, reading.name(wall));
    };
    return reading.leaning(id) >= 0 &&
           (is_half_the_edge(reading, {id}) || std::any_of(walls.begin(), walls.end(), is_twin));
  };
  reading.assign(undecided(reading, is_wall), Role::wall);
}

}  // namespace gridwalk::detail::text_maze
