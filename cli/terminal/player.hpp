#pragma once

#include <optional>

#include "jobs/answer.hpp"

namespace gridwalk::cli {

/// Throws unless standard output is a terminal that can move its cursor.
void require_terminal();

/// Animates `scene` on the terminal until it ends or the user quits. If it ends, its last frame stays behind
/// as ordinary output. Throws `Error` if standard output is not a terminal.
void play(const jobs::Scene& scene, std::optional<double> fps);

}  // namespace gridwalk::cli
