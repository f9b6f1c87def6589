#include "pictures/encode.hpp"

#include <png.h>
#include <turbojpeg.h>

namespace gridwalk::test {

std::string encode_png(int width, int height, const PngLayout& layout,
                       const std::function<int(int, int, int)>& sample) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(reinterpret_cast<char*>(data), size);
  };
  png_set_write_fn(png, &bytes, append, nullptr);
  png_set_IHDR(png, info, width, height, layout.depth, layout.type, layout.interlaced ? 1 : 0, 0, 0);
  png_set_gAMA(png, info, 1.0);
  std::vector<png_color> colours;
  std::vector<png_byte> alphas;
  for (const detail::Colour colour : layout.palette) {
    colours.push_back({colour.red, colour.green, colour.blue});
    alphas.push_back(colour.alpha);
  }
  if (!colours.empty()) {
    png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
    png_set_tRNS(png, info, alphas.data(), static_cast<int>(alphas.size()), nullptr);
  }
  png_write_info(png, info);
  png_set_packing(png);
  const int channels = png_get_channels(png, info);
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int y = 0; y < height; ++y) {
      std::vector<png_byte> row;
      for (int i = 0; i < width * channels; ++i) {
        const int value = sample(i / channels, y, i % channels);
        if (layout.depth == 16) row.push_back(value >> 8);
        row.push_back(value & 255);
      }
      png_write_row(png, row.data());
    }
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

std::string encode_png(const detail::Image& image) {
  return encode_png(image.width, image.height, {PNG_COLOR_TYPE_RGBA},
                    [&](int x, int y, int channel) { return image.row(y)[4 * x + channel]; });
}

std::string encode_jpeg(const detail::Image& image, int quality) {
  tjhandle encoder = tjInitCompress();
  unsigned char* data = nullptr;
  unsigned long size = 0;
  tjCompress2(encoder, image.bytes.data(), image.width, 0, image.height, TJPF_RGBA, &data, &size, TJSAMP_420,
              quality, 0);
  std::string bytes(reinterpret_cast<char*>(data), size);
  tjFree(data);
  tjDestroy(encoder);
  return bytes;
}

detail::Image paint(int width, int height, const std::function<detail::Colour(int, int)>& colour) {
  detail::Image image{width, height, {}, std::vector<std::uint8_t>(std::size_t{4} * width * height)};
  std::uint8_t* to = image.bytes.data();
  for (int i = 0; i < width * height; ++i, to += 4) {
    const detail::Colour pixel = colour(i % width, i / width);
    to[0] = pixel.red, to[1] = pixel.green, to[2] = pixel.blue, to[3] = pixel.alpha;
  }
  return image;
}

}  // namespace gridwalk::test
