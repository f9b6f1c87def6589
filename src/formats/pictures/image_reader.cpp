#include "formats/pictures/image_reader.hpp"

#include "formats/pictures/decoders.hpp"
#include "gridwalk/error.hpp"

namespace gridwalk::detail {

bool is_image(std::string_view bytes) {
  return is_png(bytes) || is_jpeg(bytes) || is_bmp(bytes) || is_pnm(bytes);
}

Image read_image(const Input& input) {
  if (is_png(input.bytes)) return read_png(input);
  if (is_jpeg(input.bytes)) return read_jpeg(input);
  if (is_bmp(input.bytes)) return read_bmp(input);
  if (is_pnm(input.bytes)) return read_pnm(input);
  throw Error({input.name}, "this is not a PNG, JPEG, BMP, PBM, PGM or PPM picture.");
}

}  // namespace gridwalk::detail
