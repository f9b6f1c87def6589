#include "formats/queries/queries.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "gridwalk/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace gridwalk::detail;
  const Input input{"queries.csv", {reinterpret_cast<const char*>(data), size}};
  try {
    for (const QueryRow& row : read_links(input, QueryUnits::cells)) {
      if (std::isnan(row.cost.value_or(0)) || row.cost.value_or(0) < 0) std::abort();
    }
  } catch (const gridwalk::Error& error) {
    if (error.cause().empty()) std::abort();
  }
  for (const QueryUnits units : {QueryUnits::cells, QueryUnits::metres}) {
    try {
      for (const QueryRow& row : read_queries(input, units)) {
        for (const double number : {row.from.x, row.from.y, row.to.x, row.to.y}) {
          if (!std::isfinite(number)) std::abort();
          if (units == QueryUnits::cells && static_cast<int>(number) != number) std::abort();
        }
      }
    } catch (const gridwalk::Error&) {
      continue;
    }
  }
  return 0;
}
