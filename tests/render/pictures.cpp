#include "pictures.hpp"

#include <gif_lib.h>
#include <png.h>

#include <algorithm>
#include <memory>
#include <ostream>
#include <stdexcept>

#include "core/route_builder.hpp"

std::ostream& gridwalk::detail::operator<<(std::ostream& out, Colour colour) {
  return out << "rgba(" << +colour.red << ' ' << +colour.green << ' ' << +colour.blue << ' ' << +colour.alpha
             << ')';
}

namespace gridwalk::test {
namespace {

int read_gif_bytes(GifFileType* gif, GifByteType* out, int wanted) {
  auto& rest = *static_cast<std::string_view*>(gif->UserData);
  const std::size_t count = rest.copy(reinterpret_cast<char*>(out), wanted);
  rest.remove_prefix(count);
  return static_cast<int>(count);
}

bool is_character_data(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::string_view rest = text.substr(i);
    if (rest[0] == '<' || (static_cast<unsigned char>(rest[0]) < ' ' && rest[0] != '\n')) return false;
    if (rest[0] == '&' && !rest.starts_with("&amp;") && !rest.starts_with("&lt;") &&
        !rest.starts_with("&gt;")) {
      return false;
    }
  }
  return true;
}

/// Whether `text` is nothing but ` name="value"`, any number of times.
bool are_attributes(std::string_view text) {
  while (!text.empty()) {
    const std::size_t equals = text.find_first_of("= \"", 1);
    if (text[0] != ' ' || equals == std::string_view::npos || text.substr(equals, 2) != "=\"") return false;
    const std::size_t end = text.find('"', equals + 2);
    if (end == std::string_view::npos || !is_character_data(text.substr(0, end))) return false;
    text.remove_prefix(end + 1);
  }
  return true;
}

template <class Write>
std::string written(Write write, const detail::Scene& scene, const detail::Style& style) {
  detail::StringSink sink;
  write(scene, sink, style);
  return sink.text;
}

}  // namespace

int Picture::count(detail::Colour colour) const {
  return static_cast<int>(std::count(pixels.begin(), pixels.end(), colour));
}

Picture decode_png(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
    throw std::runtime_error(image.message);
  image.format = PNG_FORMAT_RGBA;
  Picture picture{static_cast<int>(image.width), static_cast<int>(image.height)};
  picture.pixels.resize(std::size_t{image.width} * image.height);
  if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0)
    throw std::runtime_error(image.message);
  return picture;
}

std::vector<Picture> decode_gif(std::string_view bytes) {
  const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, read_gif_bytes, nullptr));
  if (!gif || DGifSlurp(gif.get()) != GIF_OK) throw std::runtime_error("not a sound GIF");

  Picture canvas{gif->SWidth, gif->SHeight};
  canvas.pixels.resize(canvas.width * canvas.height);
  std::vector<Picture> frames;
  for (int frame = 0; frame < gif->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(gif.get(), frame, &control);
    const GifImageDesc& part = gif->SavedImages[frame].ImageDesc;
    for (int i = 0; i < part.Width * part.Height; ++i) {
      const int index = gif->SavedImages[frame].RasterBits[i];
      if (index == control.TransparentColor) continue;
      const GifColorType colour = gif->SColorMap->Colors[index];
      canvas.pixels.at((part.Top + i / part.Width) * canvas.width + part.Left + i % part.Width) = {
          colour.Red, colour.Green, colour.Blue};
    }
    canvas.delay = control.DelayTime;
    frames.push_back(canvas);
  }
  return frames;
}

std::string decode_base64(std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  if (text.size() % 4 != 0) throw std::runtime_error("base 64 comes in fours");
  std::string bytes;
  for (std::size_t i = 0; i < text.size(); i += 4) {
    std::size_t group = 0;
    for (const char digit : text.substr(i, 4)) group = group * 64 + (digit == '=' ? 0 : digits.find(digit));
    for (int byte = 0; byte < 3 && text[i + byte + 1] != '='; ++byte)
      bytes += static_cast<char>(group >> (16 - 8 * byte));
  }
  return bytes;
}

bool is_well_formed_xml(std::string_view text) {
  std::vector<std::string_view> open;
  do {
    const std::size_t begin = text.find('<');
    const std::size_t end = text.find('>', begin);
    if (end == std::string_view::npos || !is_character_data(text.substr(0, begin))) return false;
    std::string_view tag = text.substr(begin + 1, end - begin - 1);
    text.remove_prefix(end + 1);
    if (tag.starts_with('/')) {
      if (open.empty() || open.back() != tag.substr(1)) return false;
      open.pop_back();
      continue;
    }
    const bool closed = tag.ends_with('/');
    if (closed) tag.remove_suffix(1);
    const std::string_view name = tag.substr(0, tag.find(' '));
    if (!are_attributes(tag.substr(name.size()))) return false;
    if (!closed) open.push_back(name);
  } while (!open.empty());
  return text == "\n";
}

std::string png_of(const detail::Scene& scene, const detail::Style& style) {
  return written(detail::write_png, scene, style);
}
std::string svg_of(const detail::Scene& scene, const detail::Style& style) {
  return written(detail::write_svg, scene, style);
}
std::string gif_of(const detail::Scene& scene, const detail::Style& style) {
  return written(detail::write_gif, scene, style);
}

Route route_through(const std::vector<Cell>& turns) {
  detail::RouteBuilder builder(turns.front());
  for (std::size_t i = 1; i < turns.size(); ++i) {
    if (turns[i] == turns[i - 1]) builder.wait();
    builder.go(turns[i]);
  }
  return builder.finish();
}

}  // namespace gridwalk::test
