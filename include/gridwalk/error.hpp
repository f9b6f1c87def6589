#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace gridwalk {

/// Where a fault lies. Lines and columns count from 1; 0, or an empty name, means unknown.
struct Place {
  std::string file;
  std::int64_t line = 0;
  std::int64_t column = 0;
};

/// Bad input. `what()` is `file:line:column: cause`, with control characters spelled out.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause);
  Error(Place place, const std::string& cause);

  [[nodiscard]] const Place& place() const noexcept { return place_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

 private:
  Place place_;
  std::string cause_;
};

}  // namespace gridwalk
