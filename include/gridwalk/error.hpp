#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace gridwalk {

namespace detail {
class Message;
}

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

  /// For the library's own messages, which may point to an option.
  template <class Hinted>
    requires std::is_same_v<Hinted, detail::Message>
  explicit Error(const Hinted& cause) : Error(Place{}, cause) {}
  template <class Hinted>
    requires std::is_same_v<Hinted, detail::Message>
  Error(const Place& place, const Hinted& cause) : Error(place, cause.spell()) {
    message_ = std::make_shared<const Hinted>(cause);
  }

  [[nodiscard]] const Place& place() const noexcept { return place_; }
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

 private:
  friend class detail::Message;

  Place place_;
  std::string cause_;
  std::shared_ptr<const detail::Message> message_;
};

}  // namespace gridwalk
