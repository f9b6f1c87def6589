#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/message.hpp"
#include "render/draw.hpp"
#include "render/raster/png_writer.hpp"
#include "render/scene/palette.hpp"

namespace gridwalk::detail {
namespace {

/// A ground of more cells than this is embedded as a PNG, since viewers stall on so many rectangles.
constexpr std::int64_t most_vector_cells = 1'100'000;
/// Paths are split at about this many bytes, since XML parsers limit the length of an attribute.
constexpr std::size_t longest_path = 1 << 16;

std::string hex(Colour colour) {
  std::string text = "#";
  for (const int channel : {colour.red, colour.green, colour.blue}) {
    text += {"0123456789abcdef"[channel / 16], "0123456789abcdef"[channel % 16]};
  }
  return text;
}

/// To a hundredth of a pixel.
std::string number(double value) {
  const double rounded = std::round(value * 100) / 100;
  return rounded == std::floor(rounded) ? concat(std::llround(rounded)) : concat(rounded);
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    safe += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  }
  return safe;
}

/// Passes bytes on in base 64.
class Base64 final : public Sink {
 public:
  explicit Base64(Sink& sink) : sink_(sink) {}

  void write(std::string_view bytes) override {
    std::string text;
    for (const char byte : bytes) {
      bits_ = bits_ << 8 | static_cast<unsigned char>(byte);
      for (held_ += 8; held_ >= 6; held_ -= 6) text += digit(bits_ >> (held_ - 6));
    }
    sink_.write(text);
  }

  void finish() {
    if (held_ > 0) sink_.write(concat(digit(bits_ << (6 - held_)), held_ == 2 ? "==" : "="));
  }

 private:
  static char digit(unsigned bits) {
    return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[bits % 64];
  }

  Sink& sink_;
  unsigned bits_ = 0;
  int held_ = 0;
};

void write_block(const Block& block, Sink& sink) {
  sink.write(concat("<rect x=\"", block.left, "\" y=\"", block.top, "\" width=\"", block.width,
                    "\" height=\"", block.height, "\" fill=\"", hex(block.colour), "\"/>\n"));
}

void embed_ground(const Drawing& drawing, Sink& sink) {
  sink.write(concat("<image width=\"", drawing.layout.width, "\" height=\"", drawing.layout.height,
                    "\" style=\"image-rendering:pixelated\" xlink:href=\"data:image/png;base64,"));
  Base64 encoded(sink);
  encode_png(drawing, {}, encoded);
  encoded.finish();
  sink.write("\"/>\n");
}

/// A path for each tone, of a rectangle for each run of it in a row.
void trace_ground(const Drawing& drawing, Sink& sink) {
  const Layout& layout = drawing.layout;
  if (layout.text > 0) write_block({0, 0, layout.width, layout.height, colours::paper}, sink);
  write_block({layout.left, layout.top, layout.map_width, layout.map_height, colours::floor}, sink);

  std::array<std::string, tones::count> paths;
  const auto flush = [&](Tone tone) {
    if (!paths[tone].empty())
      sink.write(concat("<path fill=\"", hex(colour_of(tone)), "\" d=\"", paths[tone], "\"/>\n"));
    paths[tone].clear();
  };
  const int columns = drawing.scene.grid->width();
  std::vector<Tone> row(columns);
  for (int y = 0; y < drawing.scene.grid->height(); ++y) {
    drawing.ground.fill(y, Moment{}, row);
    for (int first = 0, end = 0; first < columns; first = end) {
      const Tone tone = row[first];
      while (end < columns && row[end] == tone) ++end;
      if (tone == tones::bare) continue;
      const int width = layout.edge(end) - layout.edge(first);
      paths[tone] += concat('M', layout.left + layout.edge(first), ' ', layout.top + layout.edge(y), 'h',
                            width, 'v', layout.edge(y + 1) - layout.edge(y), 'h', -width, 'z');
      if (paths[tone].size() > longest_path) flush(tone);
    }
  }
  for (int tone = 0; tone < tones::count; ++tone) flush(static_cast<Tone>(tone));
}

/// A path for each width of stroke, in which strokes that follow on make one line.
void write_figure(Figure figure, Sink& sink) {
  std::vector<Stroke>& strokes = figure.strokes;
  const auto thinner = [](const Stroke& a, const Stroke& b) { return a.radius < b.radius; };
  // A route is all of one width, and must keep its order.
  if (!std::is_sorted(strokes.begin(), strokes.end(), thinner))
    std::sort(strokes.begin(), strokes.end(), thinner);
  for (std::size_t i = 0; i < strokes.size();) {
    const float radius = strokes[i].radius;
    std::string path;
    for (; i < strokes.size() && strokes[i].radius == radius && path.size() < longest_path; ++i) {
      const Stroke& stroke = strokes[i];
      if (path.empty() || stroke.x0 != strokes[i - 1].x1 || stroke.y0 != strokes[i - 1].y1) {
        path += concat('M', number(stroke.x0), ' ', number(stroke.y0));
      }
      // Some viewers draw nothing for a line of no length.
      const bool disc = stroke.x0 == stroke.x1 && stroke.y0 == stroke.y1;
      path += disc ? "h.01" : concat('L', number(stroke.x1), ' ', number(stroke.y1));
    }
    sink.write(concat("<path stroke=\"", hex(figure.colour), "\" stroke-width=\"", number(2 * radius),
                      "\" d=\"", path, "\"/>\n"));
  }
}

void write_label(const Label& label, Sink& sink) {
  constexpr double digit_height = 0.73;
  constexpr std::array anchors{"start", "middle", "end"};
  sink.write(concat("<text x=\"", number(label.at.x), "\" y=\"", number(label.at.y + label.size / 2),
                    "\" font-size=\"", number(label.size / digit_height), "\" text-anchor=\"",
                    anchors[static_cast<int>(label.align)], "\" fill=\"", hex(label.colour), "\">",
                    escaped(label.text), "</text>\n"));
}

}  // namespace

void write_svg(const Scene& scene, Sink& sink, const Style& style) {
  const Drawing drawing(scene, Medium::svg, style.scale);
  const Layout& layout = drawing.layout;
  Shapes shapes = drawing.shapes(Moment{});
  sink.write(concat(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"",
      layout.width, "\" height=\"", layout.height, "\" viewBox=\"0 0 ", layout.width, ' ', layout.height,
      "\">\n<g shape-rendering=\"crispEdges\">\n"));
  if (scene.backdrop != nullptr ||
      std::int64_t{scene.grid->width()} * scene.grid->height() > most_vector_cells) {
    embed_ground(drawing, sink);
  } else {
    trace_ground(drawing, sink);
  }
  for (const Block& block : shapes.blocks) write_block(block, sink);

  sink.write("</g>\n<g fill=\"none\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
  for (Figure& figure : shapes.figures) write_figure(std::move(figure), sink);
  sink.write("</g>\n<g font-family=\"Helvetica, Arial, sans-serif\">\n");
  for (const Label& label : shapes.labels) write_label(label, sink);
  sink.write("</g>\n</svg>\n");
}

}  // namespace gridwalk::detail
