#include "formats/pictures/codecs/picture_file.hpp"

#include "core/bounds.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {

void PictureFile::fail(std::string_view cause) const {
  throw Error({input.name},
              concat("cannot read this ", kind, " picture: ", truncated ? "it is truncated" : cause, '.'));
}

void PictureFile::set_size(std::int64_t width, std::int64_t height, double most_pixels_a_byte) {
  if (width < 1 || height < 1) fail(concat("it claims a size of ", width, 'x', height));
  check_size(width, height, {input.name});
  if (static_cast<double>(width * height) > most_pixels_a_byte * static_cast<double>(input.bytes.size()))
    fail(concat("it is truncated, as ", input.bytes.size(), " bytes cannot hold ", width, 'x', height,
                " pixels"));
  image.width = static_cast<int>(width), image.height = static_cast<int>(height);
}

void PictureFile::set_greys(int count) {
  for (int i = 0; i < count; ++i) {
    const auto level = static_cast<std::uint8_t>((i * 255 + (count - 1) / 2) / (count - 1));
    image.palette.push_back({level, level, level});
  }
}

bool PictureFile::take(void* to, std::size_t size) {
  truncated = size > unread.size();
  unread.remove_prefix(unread.copy(static_cast<char*>(to), size));
  return !truncated;
}

}  // namespace gridwalk::detail
