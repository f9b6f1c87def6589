#include "search/fields/field_maker.hpp"

#include <vector>

#include "gridwalk/error.hpp"
#include "search/fields/fields.hpp"

namespace gridwalk::detail {

Field FieldMaker::make(const FieldQuery& query) {
  std::vector<Cell> from;
  bool served = !query.towards && graph_.uses_only(Uses::costs | Uses::thin_walls | Uses::fewest_turns);
  for (const CellCost& source : query.sources) {
    from.push_back(source.cell);
    served = served && source.cost == 0;
  }
  if (!served) throw Error("no field serves these rules.");

  // A cell exactly at the limit is within it, however its sum or the limit was rounded.
  const double limit = query.limit * (1 + 0x1p-44);
  const bool counts_steps = graph_.uses_only(Uses::fewest_turns) && graph_.rules().moves == Moves::four;
  if (counts_steps && std::int64_t{graph_.width()} * graph_.height() <= most_step_field_cells) {
    return step_field(graph_.floor().grid(), from, limit);
  }
  const Terrain terrain = graph_.terrain();
  if (terrain.costs == nullptr) return length_field(terrain, from, limit);
  if (!search_ || search_cells_ != terrain.cells()) search_.emplace(terrain.cells());
  search_cells_ = terrain.cells();
  return cost_field(terrain, *search_, from, limit);
}

void FieldMaker::update(Field& /*field*/) { throw Error("this router did not make that field."); }

}  // namespace gridwalk::detail
