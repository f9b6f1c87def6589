#pragma once

#include <memory>
#include <shared_mutex>

#include "formats/document.hpp"
#include "formats/text/input.hpp"
#include "gridwalk/error.hpp"

namespace gridwalk::python {

/// A map that Python threads share. A search lets go of the GIL, so it holds `lock` shared, and an edit holds
/// it alone. Nobody waits for it while holding the GIL.
struct SharedMap {
  detail::Document document;
  /// The bytes that it was read from, and how, until it is edited.
  std::optional<detail::Input> source = {};
  ReadOptions options = {};
  mutable std::shared_mutex lock = {};
};

using MapHandle = std::shared_ptr<SharedMap>;

/// Set while this thread runs a caller's `progress`, and so holds locks that it must not wait for.
inline thread_local bool in_progress = false;

inline void check_not_in_progress() {
  if (in_progress) throw Error("progress cannot search or edit a map.");
}

[[nodiscard]] MapHandle share(detail::Document document);

/// Text or a picture held in memory, as an input that owns its bytes.
[[nodiscard]] detail::Input input_of(std::string bytes, std::string name = {});

}  // namespace gridwalk::python
