#pragma once

// What a front end needs to show an answer on a terminal: the codes for a sink's colours, and a scene's
// frames.

#include "render/scene/palette.hpp"
#include "render/terminal/screen.hpp"
#include "render/terminal/view.hpp"

namespace gridwalk::jobs {

using detail::terminal_escape;
using detail::terminal_heat;

using detail::Moment;
using detail::Screen;
using detail::View;
using detail::Window;

}  // namespace gridwalk::jobs
