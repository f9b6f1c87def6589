#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags/flags.hpp"
#include "jobs/answer.hpp"

namespace gridwalk::cli {

using jobs::Format;

/// Where a result goes and in what form: `-o` and `--format`, and for pictures `--scale`, `--play` and
/// `--fps`.
class Destination {
 public:
  /// Declares the flags that suit `formats`: `--scale` with PNG, `--play` and `--fps` with GIF.
  void declare(Flags& flags, std::vector<Format> formats = {Format::text, Format::csv, Format::json,
                                                            Format::png, Format::svg, Format::gif});

  /// Throws for a form that cannot be written, or flags that do not go together. Call it before any long
  /// work.
  void check() const { static_cast<void>(format()); }

  /// `--format`, else the extension of `-o`, else text. Throws as `check` does.
  [[nodiscard]] Format format() const;

  /// Whether the result is to be drawn or played.
  [[nodiscard]] bool is_visual() const { return play || jobs::is_picture(format()); }

  std::string path;
  /// Pixels a cell.
  std::optional<int> scale;
  bool play = false;
  std::optional<double> fps;

 private:
  std::vector<Format> formats_;
  std::optional<Format> chosen_;
};

}  // namespace gridwalk::cli
