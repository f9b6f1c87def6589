#include "search/router/fields/draft.hpp"

namespace gridwalk::detail {

FieldDraft::FieldDraft(int columns, int rows) : width(columns), height(rows) {
  const std::size_t cells = static_cast<std::size_t>(columns) * rows;
  values.assign(cells, -1);
  steps.resize(cells);
}

}  // namespace gridwalk::detail
