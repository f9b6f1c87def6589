#pragma once

// The library's values as JavaScript's, in the shapes of web/package/src/jobs/types.ts. All are copies.

#include <emscripten/val.h>

#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "jobs/answer.hpp"
#include "jobs/listener.hpp"
#include "requests.hpp"

namespace gridwalk::web {

template <class Element>
[[nodiscard]] val typed_array(std::span<const Element> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

/// A handle that JavaScript must delete. Given a plain value, Embind would copy it, and outside the guard.
template <class Value>
[[nodiscard]] val handle_to(Value value) {
  return val(std::make_unique<Value>(std::move(value)));
}

[[nodiscard]] val to_js(Cell cell);
[[nodiscard]] val to_js(std::span<const Cell> cells);
[[nodiscard]] val to_js(const jobs::Message& message);
[[nodiscard]] val to_js(const Map& map);
[[nodiscard]] val fault_to_js(const Place& place, const jobs::Message& cause);
/// An `Int32Array` of each cell's x and y.
[[nodiscard]] val coordinates(std::span<const Cell> cells);
[[nodiscard]] val coordinates(const Route& route);

/// Gathers what a job says into `result()`, and passes its progress on to a function, if there is one.
class Remarks final : public jobs::Listener {
 public:
  explicit Remarks(val progress = val::undefined());

  void finding(const jobs::Message& message) override { add("findings", message); }
  void note(const jobs::Message& message) override { add("notes", message); }
  void warning(const jobs::Message& message) override { add("warnings", message); }
  [[nodiscard]] jobs::Progress begin(std::string_view task) override;

  [[nodiscard]] val result() const { return result_; }
  /// The same, with the answer's route and whichever forms the request wants.
  [[nodiscard]] val result(const jobs::Answer& answer, const Members& request) const;

 private:
  void add(const char* list, const jobs::Message& message);

  val progress_;
  val result_ = val::object();
};

[[nodiscard]] val written(const jobs::Answer& answer, jobs::Format format, const jobs::Style& style = {});

}  // namespace gridwalk::web
