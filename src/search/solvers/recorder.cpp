#include "search/solvers/recorder.hpp"

#include <algorithm>
#include <iterator>
#include <string>

#include "core/messages/message.hpp"

namespace gridwalk::detail::textbook {
namespace {

[[noreturn]] void give_up_backtracking(const std::string& cause) {
  throw Error(concat("backtracking ", cause, ", which is its limit. Use ",
                     Hint::choice("solver", "breadth-first"), ", which gives the same route."));
}

}  // namespace

void Recorder::note(TraceEvent::Kind kind, Cell cell, int depth) {
  using enum TraceEvent::Kind;
  if (kind == enter || kind == visit) {
    ++trace_.calls;
    trace_.greatest_depth = std::max<std::int64_t>(trace_.greatest_depth, depth);
    if (std::exchange(visited_[cell], 1) == 0) ++trace_.cells_visited;
  }
  if (kind == enter && depth > deepest_recursion) {
    give_up_backtracking(concat("would go more than ", deepest_recursion, " calls deep at ", cell));
  }
  if (kind == enter && trace_.calls > most_recursive_calls) {
    give_up_backtracking(concat("would make more than ", most_recursive_calls, " calls on this maze"));
  }
  if (keep_ == Keep::counts) return;
  if (std::ssize(trace_.events) == most_trace_events) {
    throw Error(concat("the trace would have more than ", most_trace_events,
                       " events, which is the limit for listing or drawing one. Take a smaller maze",
                       kind <= better ? concat(", or use ", Hint::choice("solver", "breadth-first")) : "",
                       '.'));
  }
  trace_.events.push_back({kind, cell, depth});
}

}  // namespace gridwalk::detail::textbook
