#include "formats/text_maze/choose_wall.hpp"

#include <algorithm>

#include "core/message.hpp"
#include "formats/text_maze/symbols.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// Each piece of evidence gives the wall, or nothing when it leaves both readings plausible.
using Verdict = std::optional<SymbolId>;

class Contest {
 public:
  Contest(const Table& table, const WallCandidates& candidates)
      : table_(table),
        likely_(candidates.likely),
        other_(candidates.other),
        marks_(candidates.marks),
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
      const bool maze_like = frames(other_) && is_thin(table_, other_) && is_common(likely_) &&
                             (encloses(other_) || touches_marks(likely_));
      return maze_like ? std::nullopt : Verdict(likely_);
    }
    if (frames(other_) && is_large() && is_common(likely_) && reach_share(likely_, first_mark()) >= 0.8)
      return other_;
    if (!joins_marks(other_)) return has_custom_ || frames(likely_) ? std::nullopt : Verdict(other_);
    // Both join the marks. A few obstacles may do that by chance, but not inside a frame.
    const bool scarce = 2 * table_[likely_].count <= table_[other_].count;

    return scarce && !encloses(other_) ? by_custom() : std::nullopt;
  }

  [[nodiscard]] SymbolSet with_marks(SymbolId id) const { return set_of(marks_).set(id); }
  [[nodiscard]] Cell first_mark() const { return table_[marks_.front()].first; }

  [[nodiscard]] bool frames(SymbolId id) const { return share_of_edge(table_, box_, with_marks(id)) >= 0.8; }
  [[nodiscard]] bool encloses(SymbolId id) const { return share_of_edge(table_, box_, set_of({id})) == 1; }
  [[nodiscard]] bool is_common(SymbolId id) const { return table_[id].count * 6 >= box_.area(); }

  [[nodiscard]] bool is_large() const { return box_.width() >= 5 && box_.height() >= 5; }

  [[nodiscard]] double reach_share(SymbolId id, Cell from) const {
    return static_cast<double>(Reach(table_, from, with_marks(id)).counts[id]) /
           static_cast<double>(table_[id].count);
  }

  /// Whether these are the rooms and posts of a generated maze. The two look alike, but a mark is never on a
  /// post, and a maze with no frame has a room in its corner.
  [[nodiscard]] bool has_rooms(SymbolId floor, SymbolId wall) const {
    const auto is_room = [&](Cell cell) {
      return fills_every_second(table_, cell, with_marks(floor)) &&
             fills_every_second(table_, {cell.x + 1, cell.y + 1}, set_of({wall}));
    };
    const auto is_in_room = [&](SymbolId mark) { return is_room(table_[mark].first); };
    return is_large() &&
           (std::any_of(marks_.begin(), marks_.end(), is_in_room) ||
            (share_of_edge(table_, box_, with_marks(floor)) < 0.9 && is_room({box_.left, box_.top})));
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
           reach_share(id, table_[id].first) == 1;
  }

  const Table& table_;
  SymbolId likely_;
  SymbolId other_;
  const std::vector<SymbolId>& marks_;
  Box box_;
  bool has_custom_;
};

}  // namespace

SymbolId choose_wall(const Table& table, const WallCandidates& candidates, const Request& request) {
  const Contest contest(table, candidates);
  const auto is_on_rival = [&](Cell cell) {
    return table.at(cell) == candidates.likely || table.at(cell) == candidates.other;
  };
  if (request.from && is_on_rival(*request.from)) return contest.by_given_cell(*request.from, "the start");
  if (request.needs_ends && !request.to.empty() && is_on_rival(request.to[0]))
    return contest.by_given_cell(request.to[0], "the exit");
  if (const Verdict wall = contest.by_structure(request.needs_ends)) return *wall;
  const std::string likely = quote(table[candidates.likely].name);
  const std::string other = quote(table[candidates.other].name);
  throw Error(table.place(table[candidates.likely].first),
              concat("either ", likely, " or ", other, " could be the wall. Say which, with --wall ", likely,
                     " or --wall ", other, '.'));
}

}  // namespace gridwalk::detail::text_maze
