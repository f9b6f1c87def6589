// Dial's method. No move is shorter than 1, so the cells whose lengths have the same whole part can be
// settled in any order, and none is as long as 2, so three lists are enough. Lengths come from counts of
// moves, which makes equal ones exactly equal.

#include <array>
#include <vector>

#include "core/compass.hpp"
#include "search/fields/draft.hpp"
#include "search/fields/unit_fields.hpp"

namespace gridwalk::detail {
namespace {

struct MoveCounts {
  CellIndex index = 0;
  std::uint32_t straights = 0;
  std::uint32_t diagonals = 0;

  /// As `length_of`.
  [[nodiscard]] double length() const { return straights + diagonal_length * diagonals; }
};

/// `Slants` is the number of the first way that is √2 long.
template <int Ways, int Slants>
void spread_lengths(const Terrain terrain, FieldDraft& draft) {
  double* const values = draft.values.data();
  std::uint8_t* const steps = draft.steps.data();
  const double limit = draft.record.limit;
  std::array<std::vector<MoveCounts>, 3> lists;
  for (const FieldRecord::Source& source : draft.record.sources) {
    values[source.index] = 0;
    lists[0].push_back({source.index});
  }
  for (double whole = 0; !lists[0].empty() || !lists[1].empty(); ++whole) {
    for (const MoveCounts here : lists[0]) {
      if (values[here.index] != here.length()) continue;
      const std::array<double, 2> lengths{MoveCounts{0, here.straights + 1, here.diagonals}.length(),
                                          MoveCounts{0, here.straights, here.diagonals + 1}.length()};
      const auto gains = [&](std::size_t next, int way) {
        return FieldDraft::improves(lengths[way >= Slants], values[next]);
      };
      const auto take = [&](CellIndex next, int way) {
        const std::uint32_t diagonal = way >= Slants ? 1 : 0;
        values[next] = lengths[diagonal];
        steps[next] = step_back[way];
        terrain.prefetch_beyond(values, next, way);
        lists[1 + int{lengths[diagonal] >= whole + 2}].push_back(
            {next, here.straights + 1 - diagonal, here.diagonals + diagonal});
      };
      unsigned ways = terrain.select<Ways>(here.index, gains);
      if (lengths[1] > limit) ways &= lengths[0] > limit ? 0 : (1U << Slants) - 1;
      while (ways != 0) {
        const int way = take_way(ways);
        take(terrain.neighbour(here.index, way), way);
      }
      if (terrain.has_crossings(here.index)) [[unlikely]] {
        terrain.for_each_crossing(here.index, [&](const Move& move) {
          if (gains(move.to, move.way) && lengths[move.way >= Slants] <= limit) take(move.to, move.way);
        });
      }
    }
    lists[0].clear();
    lists[0].swap(lists[1]);
    lists[1].swap(lists[2]);
  }
}

}  // namespace

void fill_lengths(const Terrain& terrain, FieldDraft& draft) {
  if (!terrain.diagonals) return spread_lengths<4, 4>(terrain, draft);
  terrain.diagonal == 1 ? spread_lengths<8, 8>(terrain, draft) : spread_lengths<8, 4>(terrain, draft);
}

}  // namespace gridwalk::detail
