// gridwalk._native, which the package's Python files wrap.

#include "casts.hpp"
#include "core/message.hpp"
#include "gridwalk/error.hpp"
#include "gridwalk/escape.hpp"
#include "gridwalk/forecast.hpp"
#include "gridwalk/map.hpp"
#include "gridwalk/timetable.hpp"

namespace gridwalk::python {
namespace {

/// Takes its argument as pybind11 hands it over.
void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const Error& error) {
    const Place& place = error.place();
    const py::object type = py::module_::import("gridwalk._error").attr("Error");
    const py::object value = type(error.what(), detail::printable(error.cause()),
                                  detail::printable(place.file), place.line, place.column);
    PyErr_SetObject(type.ptr(), value.ptr());
  }
}

/// An enumeration's values as the words that the command takes.
template <class Value>
void bind_words(py::module_& module, const char* name,
                std::initializer_list<std::pair<const char*, Value>> words) {
  py::enum_<Value> type(module, name);
  for (const auto& [word, value] : words) type.value(word, value);
}

}  // namespace
}  // namespace gridwalk::python

PYBIND11_MODULE(_native, module) {
  using namespace gridwalk;
  using namespace gridwalk::python;
  module.attr("version") = GRIDWALK_VERSION;
  py::register_local_exception_translator(translate);
  bind_words<Solver>(module, "Solver", {{"fast", Solver::fast}, {"recursive", Solver::recursive}});
  bind_words<Unknown>(module, "Unknown", {{"blocked", Unknown::blocked}, {"free", Unknown::free}});
  bind_words<CutCorners>(module, "CutCorners",
                         {{"none", CutCorners::none}, {"one", CutCorners::one}, {"both", CutCorners::both}});
  bind_words<Wind>(
      module, "Wind",
      {{"north", Wind::north}, {"south", Wind::south}, {"west", Wind::west}, {"east", Wind::east}});
  bind_words<Afterwards>(
      module, "Afterwards",
      {{"stays", Afterwards::stays}, {"vanishes", Afterwards::vanishes}, {"repeats", Afterwards::repeats}});
  bind_maps(module);
  bind_results(module);
  bind_router(module);
  bind_exercises(module);
}
