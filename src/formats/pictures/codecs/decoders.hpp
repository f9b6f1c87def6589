#pragma once

// One decoder for each kind of picture, and what they share.

#include <cstdint>
#include <string_view>

#include "core/image.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

[[nodiscard]] bool is_bmp(std::string_view bytes);
[[nodiscard]] bool is_pnm(std::string_view bytes);

[[nodiscard]] Image read_png(const Input& input);
[[nodiscard]] Image read_jpeg(const Input& input);
[[nodiscard]] Image read_gif(const Input& input);
[[nodiscard]] Image read_webp(const Input& input);
[[nodiscard]] Image read_bmp(const Input& input);
[[nodiscard]] Image read_pnm(const Input& input);

/// Throws the fault of a damaged picture. `kind` is `PNG`, say.
[[noreturn]] void fail_picture(const Input& input, std::string_view kind, std::string_view cause);

/// A picture with no pixels yet. Throws if it is empty or past the size limit, or if the file is too short to
/// hold it at `most_pixels_a_byte`, the best that its format can pack. So a false size allocates nothing.
[[nodiscard]] Image sized_image(const Input& input, std::string_view kind, std::int64_t width,
                                std::int64_t height, double most_pixels_a_byte);

/// Evenly spaced greys, from black to white.
[[nodiscard]] std::vector<Colour> greys(int count);

}  // namespace gridwalk::detail
