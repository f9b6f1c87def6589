#include "formats/text_maze/rivals.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Each piece of evidence gives the wall, or nothing when it leaves both readings plausible.
using Verdict = std::optional<SymbolId>;

class Contest {
 public:
  Contest(const Table& table, const Rivals& rivals)
      : table_(table),
        likely_(rivals.likely),
        other_(rivals.other),
        marks_(rivals.marks),
        box_(drawn_box(table)),
        has_custom_(wall_leaning(table[likely_].name) > wall_leaning(table[other_].name)) {}

  /// A cell that the user gave is floor. That alone does not overturn custom: it may be a slip.
  [[nodiscard]] SymbolId by_given_cell(Cell cell, std::string_view role) const {
    if (table_.at(cell) == other_) return likely_;
    if (frames(other_) || (!has_custom_ && !frames(likely_))) return other_;
    throw Error(table_.place(cell),
                concat(role, ' ', cell, " is in a wall, ", quote(table_[likely_].name), ". If the wall is ",
                       quote(table_[other_].name), " instead, say --wall ", quote(table_[other_].name), '.'));
  }

  [[nodiscard]] Verdict by_structure(bool needs_ends) const {
    if (frames(likely_) && (has_custom_ || is_thin(table_, likely_))) return likely_;
    std::int64_t marked = 0;
    for (const SymbolId mark : marks_) marked += table_[mark].count;
    if (marked >= 2) return by_marks();
    if (frames(other_) &&
        ((needs_ends && share_of_edge(table_, box_, set_of({likely_})) > 0) || is_network(likely_)))
      return other_;
    return by_custom();
  }

 private:
  [[nodiscard]] Verdict by_custom() const { return has_custom_ ? Verdict(likely_) : std::nullopt; }

  [[nodiscard]] Verdict by_marks() const {
    if (has_rooms(other_, likely_)) return likely_;
    if (has_rooms(likely_, other_)) return other_;
    if (!joins_marks(likely_)) {
      // A maze with walls of `other_` and no way through must not be walked along those walls.
      const bool maze_like =
          frames(other_) && is_thin(table_, other_) && is_common(likely_) && touches_marks(likely_);
      return maze_like ? std::nullopt : Verdict(likely_);
    }
    if (frames(other_) && table_[likely_].count >= 5 && is_common(likely_)) return other_;
    return !has_custom_ && !joins_marks(other_) ? Verdict(other_) : std::nullopt;
  }

  [[nodiscard]] SymbolSet with_marks(SymbolId id) const { return set_of(marks_).set(id); }
  [[nodiscard]] Cell first_mark() const { return table_[marks_.front()].first; }

  [[nodiscard]] bool frames(SymbolId id) const { return share_of_edge(table_, box_, with_marks(id)) >= 0.8; }
  [[nodiscard]] bool is_common(SymbolId id) const { return table_[id].count * 6 >= box_.area(); }

  /// Whether the marks stand among the rooms of a generated maze, with posts between.
  [[nodiscard]] bool has_rooms(SymbolId floor, SymbolId wall) const {
    const Cell room = first_mark();
    return box_.width() >= 5 && box_.height() >= 5 && fills_every_second(table_, room, with_marks(floor)) &&
           fills_every_second(table_, {room.x + 1, room.y + 1}, set_of({wall}));
  }

  [[nodiscard]] bool joins_marks(SymbolId floor) const {
    const Reach reach(table_, first_mark(), with_marks(floor));
    return std::all_of(marks_.begin(), marks_.end(), [&](SymbolId mark) { return reach.counts[mark] > 0; }) &&
           (marks_.size() > 1 || reach.counts[marks_.front()] > 1);
  }

  [[nodiscard]] bool touches_marks(SymbolId id) const {
    return std::all_of(marks_.begin(), marks_.end(), [&](SymbolId mark) {
      return count_neighbours(table_, table_[mark].first, set_of({id})) > 0;
    });
  }

  /// Whether a symbol makes corridors that all hang together, rather than obstacles.
  [[nodiscard]] bool is_network(SymbolId id) const {
    return table_[id].count >= 7 && is_common(id) && is_thin(table_, id) &&
           Reach(table_, table_[id].first, with_marks(id)).counts[id] == table_[id].count;
  }

  const Table& table_;
  SymbolId likely_;
  SymbolId other_;
  const std::vector<SymbolId>& marks_;
  Box box_;
  bool has_custom_;
};

}  // namespace

SymbolId choose_wall(const Table& table, const Rivals& rivals, const Request& request) {
  const Contest contest(table, rivals);
  const auto is_on_rival = [&](Cell cell) {
    return table.at(cell) == rivals.likely || table.at(cell) == rivals.other;
  };
  if (request.from && is_on_rival(*request.from)) return contest.by_given_cell(*request.from, "the start");
  if (request.needs_ends && !request.to.empty() && is_on_rival(request.to[0]))
    return contest.by_given_cell(request.to[0], "the exit");
  if (const Verdict wall = contest.by_structure(request.needs_ends)) return *wall;
  const std::string likely = quote(table[rivals.likely].name);
  const std::string other = quote(table[rivals.other].name);
  throw Error(table.place(table[rivals.likely].first),
              concat("either ", likely, " or ", other, " could be the wall. Say which, with --wall ", likely,
                     " or --wall ", other, '.'));
}

}  // namespace gridwalk::detail::text_maze
