#include "support/timing.hpp"

#include <cmath>

namespace gridwalk::bench {

double geometric_mean(std::span<const double> values) {
  double logs = 0;
  for (const double value : values) logs += std::log(value);
  return std::exp(logs / static_cast<double>(values.size()));
}

}  // namespace gridwalk::bench
