#pragma once

// What every function does at the boundary: checks its pointers, and turns exceptions into statuses.

#include <cstddef>
#include <functional>
#include <span>
#include <type_traits>

#include "gridwalk/error.hpp"
#include "gridwalk/rules.hpp"
#include "handles.hpp"

namespace gridwalk::c {

/// A failure with a status of its own.
struct Refusal {
  gridwalk_status status;
  const char* message;
};

/// Called in a handler, it keeps the exception's message and gives its status.
gridwalk_status status_of_exception() noexcept;

[[noreturn]] void refuse_null(const char* name);

/// Runs `work`, which returns a status or nothing.
template <class Work>
gridwalk_status guarded(Work work) noexcept {
  try {
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
      return gridwalk_ok;
    } else {
      return work();
    }
  } catch (...) {
    return status_of_exception();
  }
}

template <class Item>
Item& required(Item* pointer, const char* name) {
  if (pointer == nullptr) refuse_null(name);
  return *pointer;
}

/// A router or field that is fit for use.
template <class Handle>
Handle& sound(Handle* handle, const char* name) {
  if (required(handle, name).spoilt) {
    throw Refusal{gridwalk_failed,
                  "an earlier call on this handle failed half way. Destroy it, and make another."};
  }
  return *handle;
}

/// Runs `work` on a router, which is spoilt if that is cut short by anything but a refusal.
template <class Work>
gridwalk_status with_router(gridwalk_router* handle, Work work) noexcept {
  const gridwalk_status status = guarded([&] { return work(sound(handle, "router").router); });
  if (status >= gridwalk_out_of_memory && handle != nullptr) handle->spoilt = true;
  return status;
}

/// The place for a new handle, which is null until that is made.
template <class Handle>
Handle*& cleared(Handle** place, const char* name) {
  return required(place, name) = nullptr;
}

/// The caller's array, as the C++ type of the same layout.
template <class Ours, class Theirs>
std::span<const Ours> items_of(const Theirs* items, std::size_t count, const char* name) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the items may be handles.
  static_assert(sizeof(Ours) == sizeof(Theirs) && alignof(Ours) == alignof(Theirs));
  if (count > 0 && items == nullptr) refuse_null(name);
  return {reinterpret_cast<const Ours*>(items), count};
}

/// Throws unless `buffer` has room for `needed` items.
void check_room(const void* buffer, std::size_t capacity, std::size_t needed);

constexpr Cell from_c(gridwalk_cell cell) { return {cell.x, cell.y}; }
constexpr Rect from_c(gridwalk_rect area) { return {area.x, area.y, area.width, area.height}; }
constexpr gridwalk_cell to_c(Cell cell) { return {cell.x, cell.y}; }
constexpr gridwalk_status found_if(bool found) { return found ? gridwalk_ok : gridwalk_not_found; }

/// Puts the result of `search` in `handle`. What that held goes first, so that its memory serves again.
template <class Search>
gridwalk_status put_route(gridwalk_route* handle, Search search) {
  std::optional<Route>& route = required(handle, "route").route;
  route.reset();
  route = search();
  return found_if(route.has_value());
}

}  // namespace gridwalk::c
