#include "search/dodge/obstacles.hpp"

#include <numeric>

#include "core/messages/message.hpp"

namespace gridwalk::detail {

void check_minute(std::int64_t minute, std::string_view role) {
  if (minute >= 0 && minute <= last_minute) return;
  throw Error(concat(role, " is minute ", minute, ", but minutes run from 0 to ", last_minute, '.'));
}

std::int64_t common_period(std::int64_t a, std::int64_t b) {
  if (a == forever) return forever;
  const std::int64_t factor = b / std::gcd(a, b);
  return a > last_minute / factor ? forever : a * factor;
}

}  // namespace gridwalk::detail
