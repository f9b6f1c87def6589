#pragma once

// One decoder for each kind of picture, and what they share.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/image.hpp"
#include "formats/text/input.hpp"

namespace gridwalk::detail {

/// A file on its way to being an image.
struct PictureFile {
  const Input& input;
  /// `PNG`, say.
  std::string_view kind;
  std::string_view unread = input.bytes;
  Image image = {};
  bool truncated = false;

  /// Throws the fault of a damaged picture, which is that it is truncated if `take` has run out.
  [[noreturn]] void fail(std::string_view cause = "it is truncated") const;
  /// Sizes the image, with no pixels yet. Throws if it is empty or past the size limit, or if the file is too
  /// short for it at `most_pixels_a_byte`, the best that its format can pack. So a false size allocates
  /// nothing.
  void set_size(std::int64_t width, std::int64_t height, double most_pixels_a_byte);
  /// Gives the image a palette of evenly spaced greys, from black to white.
  void set_greys(int count);
  /// Moves the next `size` bytes to `to`, and says whether there were so many.
  bool take(void* to, std::size_t size);
};

/// The cause of a fault in a build that has left out the library for a kind.
inline constexpr std::string_view no_decoder = "this build has no decoder for it. Save it as BMP";

[[nodiscard]] bool is_bmp(std::string_view bytes);
[[nodiscard]] bool is_pnm(std::string_view bytes);

/// Each fills in the image, whose palette may be too short for its indices.
void read_png(PictureFile& file);
void read_jpeg(PictureFile& file);
void read_gif(PictureFile& file);
void read_webp(PictureFile& file);
void read_bmp(PictureFile& file);
void read_pnm(PictureFile& file);

/// Turns and mirrors the image as the file's Exif orientation says, if it has one.
void turn_upright(PictureFile& file);

}  // namespace gridwalk::detail
