#include "gridwalk/error.hpp"

#include <utility>

#include "core/messages/message.hpp"

namespace gridwalk {
namespace {

std::string placed_cause(const Place& place, const std::string& cause) {
  const std::string where = detail::concat(place);
  return detail::printable(where.empty() ? cause : where + ": " + cause);
}

}  // namespace

Error::Error(const std::string& cause) : Error(Place{}, cause) {}

Error::Error(Place place, const std::string& cause)
    : std::runtime_error(placed_cause(place, cause)), place_(std::move(place)), cause_(cause) {}

}  // namespace gridwalk
