#pragma once

// A solver's trace as text and as JSON.

#include "core/sink.hpp"
#include "core/trace.hpp"

namespace gridwalk::detail {

/// An event a line, such as `enter 3,1`, after a space for each step of its depth. Throws `Error` before it
/// writes if that would pass 1 GiB.
void write_trace_text(const Trace& trace, Sink& sink);

/// Members to go last in a JSON object, each after a comma: `calls`, `greatest_depth`, `cells_visited`, and
/// `trace` if the events were kept.
void write_trace_members(const Trace& trace, Sink& sink);

}  // namespace gridwalk::detail
