#include "formats/text_maze/marks.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "formats/text/number.hpp"
#include "formats/text_maze/symbols.hpp"
#include "formats/text_maze/terrain.hpp"

namespace gridwalk::detail::text_maze {
namespace {

class MarkFinder {
 public:
  MarkFinder(const Table& table, const Request& request, std::size_t gaps, Legend& legend)
      : table_(table), request_(request), gaps_(gaps), legend_(legend) {}

  void run() {
    const bool pacman = !has(Role::exit) && is_pacman();
    if (!pacman && !has(Role::start) && !has(Role::exit) && take_pair()) return;
    take_customary(Mark::start, Role::start);
    if (pacman) return take_food();
    take_customary(Mark::exit, Role::exit);
    const std::vector<SymbolId> rest = unknown();
    if (rest.size() == 1 && !has(Role::start)) return take_as_start(rest[0]);
    if (!has(Role::start) || has(Role::exit)) return;
    if (rest.size() == 1) take_as_exit(rest[0]);
    if (rest.empty()) take_lone_dot();
  }

 private:
  [[nodiscard]] bool has(Role role) const { return !with_role(table_, legend_, role).empty(); }
  [[nodiscard]] std::vector<SymbolId> unknown() const { return with_role(table_, legend_, Role::unknown); }
  [[nodiscard]] Mark mark(SymbolId id) const { return mark_of(table_[id].name); }
  [[nodiscard]] bool is(SymbolId id, std::string_view letter) const {
    return same_letter(table_[id].name, letter);
  }

  /// Whether a symbol looks enough like a mark to win over gaps in the frame.
  [[nodiscard]] bool is_convincing(SymbolId id) const {
    return mark(id) != Mark::none || is_arrow(table_[id].name) || to_number(table_[id].name);
  }

  /// Two symbols that occur once each. The start is the more start-like, else the lower number, else the
  /// first.
  bool take_pair() {
    std::vector<SymbolId> pair = unknown();
    if (pair.size() != 2 || table_[pair[0]].count != 1 || table_[pair[1]].count != 1) return false;
    if (mark(pair[0]) == Mark::start && same_letter(table_[pair[0]].name, table_[pair[1]].name)) return false;
    if (gaps_ > 0 && !(is_convincing(pair[0]) && is_convincing(pair[1]))) return false;
    const auto order = [&](SymbolId id) {
      const Symbol& symbol = table_[id];
      // S is a start before A and P. B begins and X exits, where E can be either an end or an entrance.
      const int custom = is(id, "S")   ? -1
                         : is(id, "B") ? 5
                         : is(id, "X") ? 9
                                       : 2 * static_cast<int>(mark(id));
      return std::tuple(custom, to_number(symbol.name).value_or(0), symbol.first.y, symbol.first.x);
    };
    const bool swapped = order(pair[1]) < order(pair[0]);
    legend_[pair[swapped ? 1 : 0]] = Role::start;
    legend_[pair[swapped ? 0 : 1]] = Role::exit;
    return true;
  }

  /// One letter, in either case. With several, none is taken, except that S is a start before any other.
  void take_customary(Mark wanted, Role role) {
    if (has(role)) return;
    std::vector<SymbolId> ids = unknown();
    std::erase_if(ids, [&](SymbolId id) { return mark(id) != wanted || !is_customary_mark(table_, id); });
    if (std::any_of(ids.begin(), ids.end(), [&](SymbolId id) { return is(id, "S"); })) {
      std::erase_if(ids, [&](SymbolId id) { return !is(id, "S"); });
    }
    if (!std::all_of(ids.begin(), ids.end(), [&](SymbolId id) { return is(id, table_[ids[0]].name); }))
      return;
    for (const SymbolId id : ids) legend_[id] = role;
  }

  [[nodiscard]] bool is_plain_floor(std::optional<SymbolId> id) const {
    return id && (legend_[*id] == Role::floor || legend_[*id] == Role::trail);
  }

  /// `P` among dots and `%` walls, with no ghost unless spaces show that the dots are not just the floor.
  [[nodiscard]] bool is_pacman() const {
    const std::vector<SymbolId> rest = unknown();
    const auto is_of_the_game = [&](SymbolId id) {
      return is(id, "P") || is(id, "o") || (is(id, "G") && table_[blank].count > 0);
    };
    return (table_.find("P") || table_.find("p")) && table_.find("%") && is_plain_floor(table_.find(".")) &&
           (gaps_ == 0 || table_[blank].count > 0) && std::all_of(rest.begin(), rest.end(), is_of_the_game);
  }

  /// Capsules are floor. A `G` could be a ghost or the goal, so with one there is no exit until a flag names
  /// it.
  void take_food() {
    for (const SymbolId id : unknown()) {
      if (is(id, "o")) legend_[id] = Role::floor;
    }
    if (unknown().empty()) legend_[*table_.find(".")] = Role::exit;
  }

  /// Among spaces, one dot is the goal, and so are a few for `P`. Beside `#` the gaps come first.
  void take_lone_dot() {
    const std::optional<SymbolId> dot = table_.find(".");
    if (!is_plain_floor(dot) || table_[*dot].count > table_[blank].count) return;
    const bool for_p = is(with_role(table_, legend_, Role::start)[0], "P");
    if ((table_[*dot].count == 1 || for_p) && !(table_.find("#") && (gaps_ > 0 || !for_p)))
      legend_[*dot] = Role::exit;
  }

  void take_as_start(SymbolId id) {
    const Symbol& symbol = table_[id];
    if (symbol.count == 2) {
      const bool apart =
          std::abs(symbol.first.x - symbol.second.x) + std::abs(symbol.first.y - symbol.second.y) > 1;
      if (apart && !has(Role::exit) && gaps_ == 0) legend_[id] = Role::start;
      return;
    }
    if (symbol.count != 1) return;
    const bool from_given = request_.needs_ends && request_.from;
    const bool to_given = request_.needs_ends && !request_.to.empty();
    if (!has(Role::exit) && !to_given && (from_given || (mark(id) == Mark::loose_exit && gaps_ == 1))) {
      legend_[id] = Role::exit;
    } else if (has(Role::exit) || gaps_ > 0 || (to_given && !from_given) || mark(id) == Mark::loose_start) {
      legend_[id] = Role::start;
    }
  }

  void take_as_exit(SymbolId id) {
    const Symbol& symbol = table_[id];
    const bool several = symbol.count <= 4 && gaps_ == 0 && request_.to.empty() &&
                         (mark(id) == Mark::loose_exit || to_number(symbol.name));
    if (several || (symbol.count == 1 && (gaps_ == 0 || is_convincing(id)))) legend_[id] = Role::exit;
  }

  const Table& table_;
  const Request& request_;
  std::size_t gaps_;
  Legend& legend_;
};

}  // namespace

void find_marks(const Table& table, const Request& request, std::size_t gaps, Legend& legend) {
  MarkFinder(table, request, gaps, legend).run();
}

}  // namespace gridwalk::detail::text_maze
