#pragma once

// The last step of a command: a result goes to its destination.

#include <functional>
#include <string_view>

#include "core/sink.hpp"
#include "output/destination.hpp"
#include "render/scene/scene.hpp"

namespace gridwalk::cli {

/// Writes, draws or plays `answer`, or says why there is none. Returns the exit status.
int show(const Destination& destination, const jobs::Answer& answer);

/// Writes a command's own forms. An empty one leaves the form to `show`.
using Writer = std::function<void(detail::Sink&)>;

struct Writers {
  Writer text = {};
  Writer csv = {};
  Writer json = {};
};

/// Writes, draws or plays `scene`, and returns `answered`. By default JSON and CSV hold the scene's route or
/// its values, and text holds its values or a summary of its route.
int show(const Destination& destination, const detail::Scene& scene, const Writers& writers = {});

/// Says why a sound input has no answer, writes `{"found": false}` if JSON was asked for, and returns
/// `no_answer`.
int show_no_answer(const Destination& destination, std::string_view reason);

}  // namespace gridwalk::cli
