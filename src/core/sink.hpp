#pragma once

#include <string>
#include <string_view>

namespace gridwalk::detail {

/// What a stretch of text depicts. A terminal shows each in its own colour.
enum class Ink { plain, wall, route, start, exit, crumb, cloud, never };

/// Where a writer sends its bytes. Small writes are cheap, and a failed one throws.
class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void write(std::string_view bytes) = 0;

  /// Whether `ink` and `heat` do anything. When they do not, a writer can take its fast path.
  [[nodiscard]] virtual bool coloured() const { return false; }
  /// Colours the text that follows.
  virtual void ink(Ink /*ink*/) {}
  /// Colours the text that follows as in a heat map, from 0 (near) to 1 (far).
  virtual void heat(double /*fraction*/) {}
};

class StringSink final : public Sink {
 public:
  void write(std::string_view bytes) override { text += bytes; }

  std::string text;
};

}  // namespace gridwalk::detail
