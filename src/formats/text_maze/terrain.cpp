#include "formats/text_maze/terrain.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "formats/text/number.hpp"
#include "formats/text_maze/choose_wall.hpp"
#include "formats/text_maze/shape.hpp"
#include "formats/text_maze/symbols.hpp"
#include "formats/text_maze/trail.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Sorts the symbols with no role into marks and ground, and then the ground into wall and floor.
class Survey {
 public:
  Survey(const Table& table, const Request& request, Legend& legend)
      : table_(table), request_(request), legend_(legend), box_(drawn_box(table)) {
    set_marks_aside();
  }

  void run() {
    const std::vector<SymbolId> sure = select([&](SymbolId id) { return is_sure_wall(table_[id].name); });
    if (!request_.options.wall.empty()) return follow_flags(sure);
    assign(sure, Role::wall);
    if (sure.empty()) find_wall();
    find_floor();
    find_more_walls(sure);
    find_trails(table_, marks_, legend_);
  }

 private:
  [[nodiscard]] int leaning(SymbolId id) const { return wall_leaning(table_[id].name); }
  [[nodiscard]] bool has(Role role) const { return !with_role(table_, legend_, role).empty(); }
  [[nodiscard]] bool frames(const std::vector<SymbolId>& ids) const {
    return share_of_edge(table_, box_, set_of(ids)) >= 0.5;
  }

  /// The ground that has no role yet and passes `test`, the commonest first.
  template <class Test>
  [[nodiscard]] std::vector<SymbolId> select(Test test) const {
    std::vector<SymbolId> ids = ground_;
    std::erase_if(ids, [&](SymbolId id) { return legend_[id] != Role::unknown || !test(id); });
    return ids;
  }
  [[nodiscard]] std::vector<SymbolId> undecided() const {
    return select([](SymbolId) { return true; });
  }

  void assign(const std::vector<SymbolId>& ids, Role role) {
    for (const SymbolId id : ids) legend_[id] = role;
  }

  [[nodiscard]] SymbolId most_like_floor(const std::vector<SymbolId>& ids) const {
    return *std::min_element(ids.begin(), ids.end(),
                             [&](SymbolId a, SymbolId b) { return leaning(a) < leaning(b); });
  }

  void set_marks_aside() {
    std::vector<SymbolId> doubtful;
    for (const SymbolId id : table_.used()) {
      const bool named = legend_[id] == Role::start || legend_[id] == Role::exit;
      if (!named && (legend_[id] != Role::unknown || (id == blank && !has_blank_within(table_, box_))))
        continue;
      if (named || is_customary_mark(table_, id) || (table_[id].count <= 2 && leaning(id) == 0)) {
        marks_.push_back(id);
      } else {
        (table_[id].count == 1 && mark_of(table_[id].name) != Mark::none ? doubtful : ground_).push_back(id);
      }
    }
    // A lone X is a mark when it makes a pair with another, and otherwise a wall.
    std::vector<SymbolId>& kind = marks_.size() + doubtful.size() == 2 ? marks_ : ground_;
    kind.insert(kind.end(), doubtful.begin(), doubtful.end());
    // Commonest first, and ties as they stand. Clang warns of `std::stable_sort` in GCC 12's library.
    const auto commoner = [&](SymbolId a, SymbolId b) { return table_[a].count > table_[b].count; };
    for (auto id = ground_.begin(); id != ground_.end(); ++id) {
      std::rotate(std::upper_bound(ground_.begin(), id, *id, commoner), id, id + 1);
    }
  }

  /// With `--wall` the rest is floor. `#` stays a wall unless it is all that is left to walk on.
  void follow_flags(const std::vector<SymbolId>& sure) {
    const auto is_ground = [&](SymbolId id) {
      return table_[id].count > 2 || leaning(id) < 0 || is_sure_wall(table_[id].name);
    };
    if (!has(Role::wall) && undecided().size() > 1) {
      throw absent(table_.place({}).file, request_.options.wall.front(), "--wall");
    }
    if (select(is_ground).size() > sure.size() || has(Role::floor) || !has(Role::wall))
      assign(sure, Role::wall);
    assign(select(is_ground), Role::floor);
  }

  void find_wall() {
    std::vector<SymbolId> ids = undecided();
    if (ids.empty()) return;
    if (ids.size() == 1)
      return assign(select([&](SymbolId id) {
                      return leaning(id) > 0 || (leaning(id) == 0 && has(Role::floor) && frames({id}));
                    }),
                    Role::wall);

    const auto is_digit = [&](SymbolId id) { return table_[id].count > 2 && to_number(table_[id].name); };
    if (most_like_floor(ids) == blank && std::count_if(ids.begin(), ids.end(), is_digit) > 1) {
      throw Error(table_.place(table_[blank].first),
                  "an empty cell among the numbers. Fill it in, or name the walls with --wall.");
    }

    WallCandidates candidates{.other = most_like_floor(ids), .marks = marks_};
    std::erase(ids, candidates.other);
    const auto rank = [&](SymbolId id) {
      return frames({id}) ? 2 : leaning(id) > 0 && table_[id].count > 1 ? 1 : 0;
    };
    candidates.likely =
        *std::max_element(ids.begin(), ids.end(), [&](SymbolId a, SymbolId b) { return rank(a) < rank(b); });

    // Dots among spaces may be anything, and so may strange ground on a map that has costs.
    const bool vague =
        leaning(candidates.likely) == -2 || (leaning(candidates.likely) <= 0 && has(Role::floor));
    if (vague && !frames({candidates.likely})) throw unexplained(table_, legend_, candidates.likely);
    const bool plain =
        candidates.other == blank || leaning(candidates.likely) - leaning(candidates.other) >= 3;
    const SymbolId wall = plain ? candidates.likely : choose_wall(table_, candidates, request_);
    legend_[wall] = Role::wall;
    legend_[wall == candidates.likely ? candidates.other : candidates.likely] = Role::floor;
  }

  void find_floor() {
    const std::vector<SymbolId> ids = undecided();
    const std::vector<SymbolId> floors = with_role(table_, legend_, Role::floor);
    const bool known = std::any_of(floors.begin(), floors.end(), [&](SymbolId id) {
      return leaning(id) < 0 || request_.options.costs.empty();
    });
    if (!ids.empty() && !known && (floors.empty() || leaning(most_like_floor(ids)) < 0))
      legend_[most_like_floor(ids)] = Role::floor;
    assign(select([&](SymbolId id) { return leaning(id) <= -2; }), Role::floor);
  }

  /// Lines that make no lattice, the other case of a wall's letter, and whatever the frame is made of.
  void find_more_walls(const std::vector<SymbolId>& sure) {
    const auto is_line = [&](SymbolId id) {
      return stroke_of(table_[id].name) != Stroke::none || table_[id].name == "_";
    };
    const std::vector<SymbolId> walls = with_role(table_, legend_, Role::wall);
    const std::vector<SymbolId> lines = select(is_line);
    const bool drawn_in_lines = sure.empty() && std::any_of(walls.begin(), walls.end(), is_line);
    if (frames(lines) || (drawn_in_lines && table_.find("|"))) assign(lines, Role::wall);
    assign(select([&](SymbolId id) {
             const auto is_twin = [&](SymbolId wall) {
               return table_[id].count > 1 && same_letter(table_[id].name, table_[wall].name);
             };
             return leaning(id) >= 0 && (frames({id}) || std::any_of(walls.begin(), walls.end(), is_twin));
           }),
           Role::wall);
  }

  const Table& table_;
  const Request& request_;
  Legend& legend_;
  Box box_;
  std::vector<SymbolId> marks_;
  std::vector<SymbolId> ground_;
};

}  // namespace

void find_terrain(const Table& table, const Request& request, Legend& legend) {
  Survey(table, request, legend).run();
  if (legend[blank] == Role::unknown) legend[blank] = Role::floor;
}

bool is_customary_mark(const Table& table, SymbolId id) {
  const Symbol& symbol = table[id];
  const Mark mark = mark_of(symbol.name);
  if (mark != Mark::start && mark != Mark::exit) return false;
  const bool may_be_many = mark == Mark::exit && symbol.name != "_" && !same_letter(symbol.name, "B");
  return symbol.count <= 4 ||
         (may_be_many && symbol.count * 8 <= std::int64_t{table.width()} * table.height());
}

Error unexplained(const Table& table, const Legend& legend, SymbolId id) {
  const std::string& name = table[id].name;
  if (name == "\t")
    return {table.place(table[id].first), "a tab, which could stand for any number of cells. Use spaces."};
  std::string walls;
  for (const SymbolId wall : with_role(table, legend, Role::wall))
    walls += concat(" --wall ", quote(table[wall].name));
  return {
      table.place(table[id].first),
      concat("cannot tell what ", quote(name), " is. For a wall, say", walls, " --wall ", quote(name),
             "; for floor, ", walls.empty() ? "give it a --cost" : "just" + walls,
             "; for an end, --start or --exit.",
             to_number(name) ? " If the numbers are costs, route and field read them with --weights." : "")};
}

}  // namespace gridwalk::detail::text_maze
