// Dial's method. No move is shorter than 1, so the cells whose lengths have the same whole part can be
// settled in any order, and none is as long as 2, so three lists are enough. Lengths come from counts of
// moves, which makes equal ones exactly equal.

#include <array>

#include "core/compass.hpp"
#include "search/fields/draft.hpp"
#include "search/fields/fields.hpp"

namespace gridwalk::detail {
namespace {

struct Arrival {
  CellIndex index = 0;
  std::uint32_t straights = 0;
  std::uint32_t diagonals = 0;

  /// As `length_of`.
  [[nodiscard]] double length() const { return straights + diagonal_length * diagonals; }
};

template <int Ways>
void spread(const Terrain terrain, std::vector<Arrival> sources, double limit, FieldDraft& draft) {
  double* const values = draft.values.data();
  std::uint8_t* const steps = draft.steps.data();
  std::array<std::vector<Arrival>, 3> lists{std::move(sources)};
  for (double whole = 0; !lists[0].empty() || !lists[1].empty(); ++whole) {
    for (const Arrival here : lists[0]) {
      if (values[here.index] != here.length()) continue;
      const std::array<double, 2> lengths{Arrival{0, here.straights + 1, here.diagonals}.length(),
                                          Arrival{0, here.straights, here.diagonals + 1}.length()};
      unsigned ways = terrain.select<Ways>(here.index, [&](std::size_t next, int way) {
        return FieldDraft::improves(lengths[way / 4], values[next]);
      });
      if (lengths[1] > limit) ways &= lengths[0] > limit ? 0 : 0xF;
      while (ways != 0) {
        const int way = take_way(ways);
        const std::uint32_t diagonal = way / 4;
        const CellIndex next = terrain.neighbour(here.index, way);
        values[next] = lengths[diagonal];
        steps[next] = step_back[way];
        terrain.prefetch_beyond(values, next, way);
        lists[1 + int{lengths[diagonal] >= whole + 2}].push_back(
            {next, here.straights + 1 - diagonal, here.diagonals + diagonal});
      }
    }
    lists[0].clear();
    lists[0].swap(lists[1]);
    lists[1].swap(lists[2]);
  }
}

}  // namespace

Field length_field(const Terrain& terrain, std::span<const Cell> from, double limit) {
  FieldDraft draft(terrain.width, terrain.height);
  std::vector<Arrival> sources;
  for (const Cell cell : from) {
    draft.values[terrain.index_of(cell)] = 0;
    sources.push_back({terrain.index_of(cell)});
  }
  terrain.with_ways([&](auto ways) { spread<ways>(terrain, std::move(sources), limit, draft); });
  return draft.finish();
}

}  // namespace gridwalk::detail
