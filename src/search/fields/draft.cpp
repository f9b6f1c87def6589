#include "search/fields/draft.hpp"

#include "core/huge_pages.hpp"

namespace gridwalk::detail {

FieldDraft::FieldDraft(int columns, int rows) : width(columns), height(rows) {
  const std::size_t cells = static_cast<std::size_t>(columns) * rows;
  // Faults on small pages would take longer than the search.
  values.reserve(cells);
  prefer_huge_pages(values.data(), cells * sizeof(double));
  values.assign(cells, -1);
  steps.resize(cells);
}

}  // namespace gridwalk::detail
