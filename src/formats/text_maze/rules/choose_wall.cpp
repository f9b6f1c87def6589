// The rules that choose between two candidates for the wall.

#include "core/messages/message.hpp"
#include "formats/text_maze/rules/reading.hpp"

namespace gridwalk::detail::text_maze {
namespace {

/// The wall, or nothing where both readings stay plausible.
using Verdict = std::optional<SymbolId>;

class WallEvidence {
 public:
  WallEvidence(const Reading& reading, WallCandidates candidates)
      : table_(reading.table),
        likely_(candidates.likely),
        other_(candidates.other),
        marks_(reading.marks),
        box_(reading.box),
        has_custom_(reading.leaning(likely_) > reading.leaning(other_)) {}

  /// A cell that the user gave is floor. That alone does not overturn custom: it may be a slip.
  [[nodiscard]] SymbolId by_given_cell(Cell cell, std::string_view role) const {
    if (table_.at(cell) == other_) return likely_;
    if (frames(other_) || (!has_custom_ && !frames(likely_))) return other_;
    throw Error(table_.place(cell), concat(role, ' ', cell, " is in a wall, ", quote(table_[likely_].name),
                                           ". If the wall is ", quote(table_[other_].name), " instead, say ",
                                           Hint::text("wall", table_[other_].name), '.'));
  }

  [[nodiscard]] Verdict by_frame() const {
    return frames(likely_) && (has_custom_ || is_thin(table_, likely_)) ? Verdict(likely_) : std::nullopt;
  }

  [[nodiscard]] Verdict by_corridors(bool needs_ends) const {
    const bool has_gaps = needs_ends && share_of_edge(table_, box_, set_of({likely_})) > 0;
    return frames(other_) && (has_gaps || is_network(likely_)) ? Verdict(other_) : std::nullopt;
  }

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

 private:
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

/// The rules here apply only while there are candidates.
WallCandidates candidates_of(const Reading& reading) { return reading.candidates.value_or(WallCandidates{}); }

WallEvidence evidence_of(const Reading& reading) { return {reading, candidates_of(reading)}; }

void accept(Reading& reading, Verdict wall) {
  if (!wall) return;
  const auto [likely, other] = candidates_of(reading);
  reading.legend[*wall] = Role::wall;
  reading.legend[*wall == likely ? other : likely] = Role::floor;
  reading.candidates.reset();
}

void accept_or_refuse(Reading& reading, Verdict wall) {
  if (!wall) throw reading.wall_in_doubt(candidates_of(reading));
  accept(reading, wall);
}

}  // namespace

void rule::given_end(Reading& reading) {
  const Request& request = reading.request;
  const auto is_on_candidate = [&](Cell cell) {
    const SymbolId id = reading.table.at(cell);
    return id == candidates_of(reading).likely || id == candidates_of(reading).other;
  };
  if (request.from && is_on_candidate(*request.from)) {
    accept(reading, evidence_of(reading).by_given_cell(*request.from, "the start"));
  } else if (request.needs_ends && !request.to.empty() && is_on_candidate(request.to[0])) {
    accept(reading, evidence_of(reading).by_given_cell(request.to[0], "the exit"));
  }
}

void rule::frame(Reading& reading) { accept(reading, evidence_of(reading).by_frame()); }

void rule::joins_marks(Reading& reading) {
  std::int64_t marked = 0;
  for (const SymbolId mark : reading.marks) marked += reading.table[mark].count;
  if (marked >= 2) accept_or_refuse(reading, evidence_of(reading).by_marks());
}

void rule::corridors(Reading& reading) {
  accept(reading, evidence_of(reading).by_corridors(reading.request.needs_ends));
}

void rule::custom(Reading& reading) { accept_or_refuse(reading, evidence_of(reading).by_custom()); }

}  // namespace gridwalk::detail::text_maze
