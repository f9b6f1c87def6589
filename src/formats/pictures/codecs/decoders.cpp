#include "formats/pictures/codecs/decoders.hpp"

#include "core/bounds.hpp"
#include "core/messages/message.hpp"

namespace gridwalk::detail {

void fail_picture(const Input& input, std::string_view kind, std::string_view cause) {
  throw Error({input.name}, concat("cannot read this ", kind, " picture: ", cause, '.'));
}

Image sized_image(const Input& input, std::string_view kind, std::int64_t width, std::int64_t height,
                  double most_pixels_a_byte) {
  if (width < 1 || height < 1) fail_picture(input, kind, concat("it claims a size of ", width, 'x', height));
  check_size(width, height, {input.name});
  if (static_cast<double>(width * height) > most_pixels_a_byte * static_cast<double>(input.bytes.size())) {
    fail_picture(input, kind,
                 concat("it is truncated, as ", input.bytes.size(), " bytes cannot hold ", width, 'x', height,
                        " pixels"));
  }
  return {.width = static_cast<int>(width), .height = static_cast<int>(height)};
}

std::vector<Colour> greys(int count) {
  std::vector<Colour> palette;
  for (int i = 0; i < count; ++i) {
    const auto level = static_cast<std::uint8_t>((i * 255 + (count - 1) / 2) / (count - 1));
    palette.push_back({level, level, level});
  }
  return palette;
}

}  // namespace gridwalk::detail
