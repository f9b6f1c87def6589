#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <type_traits>

namespace gridwalk::detail {

/// Zeroed bytes. Large blocks ask for huge pages, as faults on small ones can cost more than a search.
class ZeroedBytes {
 public:
  /// Throws `std::bad_alloc`.
  explicit ZeroedBytes(std::size_t size);

  [[nodiscard]] void* data() const { return data_; }

 private:
  struct Free {
    void operator()(void* block) const { std::free(block); }
  };

  std::unique_ptr<void, Free> block_;
  void* data_ = nullptr;
};

/// A map-sized scratch array that starts as all zeros.
template <class Item>
class Zeroed {
  static_assert(std::is_trivial_v<Item>);

 public:
  explicit Zeroed(std::size_t count) : bytes_(count * sizeof(Item)) {}

  [[nodiscard]] Item* data() { return static_cast<Item*>(bytes_.data()); }
  [[nodiscard]] const Item* data() const { return static_cast<const Item*>(bytes_.data()); }
  Item& operator[](std::size_t index) { return data()[index]; }
  const Item& operator[](std::size_t index) const { return data()[index]; }

 private:
  ZeroedBytes bytes_;
};

}  // namespace gridwalk::detail
