#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <optional>
#include <span>

#include "core/cloud_waits.hpp"
#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"
#include "core/wind.hpp"
#include "formats/exercises/forecast_text.hpp"
#include "formats/kernels/number_writer.hpp"
#include "formats/results/result_writer.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

/// The column of the last cloud in row `y`, or -1.
int last_cloud(const Grid& sky, int y) {
  for (int word = (sky.width() - 1) / 64; word >= 0; --word) {
    if (const std::uint64_t clouds = cloud_bits(sky, y, word))
      return 64 * word + 63 - std::countl_zero(clouds);
  }
  return -1;
}

/// Writes rows in an east wind, a stretch of words at a time: by groups of cells where clouds are many, and
/// by the gaps between them where they are few.
template <void (*copy_opening)(char*, const char*)>
class EastWindWriter {
 public:
  EastWindWriter(const Grid& sky, bool wrap, NumberWriter& out) : sky_(sky), wrap_(wrap), out_(out) {}

  void write() {
    for (int y = 0; y < sky_.height(); ++y) {
      write_row(y);
      out_.end_row();
    }
  }

 private:
  static constexpr int stretch_words = 64;
  /// Clouds a word, from which groups are quicker than gaps.
  static constexpr int many = 8;

  void write_row(int y) {
    const int width = sky_.width();
    const int last = last_cloud(sky_, y);
    if (last < 0) return out_.never(width);
    int word = 0;
    while (cloud_bits(sky_, y, word) == 0) ++word;
    cloud_ = 64 * word + std::countr_zero(cloud_bits(sky_, y, word));
    wrap_ ? out_.count(width - last, width - last + cloud_) : out_.never(cloud_);
    for (const int end = last / 64 + 1; word < end; word += stretch_words) {
      const int words = std::min(stretch_words, end - word);
      int clouds = 0;
      for (int i = 0; i < words; ++i) clouds += std::popcount(words_[i] = cloud_bits(sky_, y, word + i));
      clouds >= many* words ? write_groups(64 * word, words) : write_gaps(64 * word, words);
    }
    out_.count(0, width - last);
  }

  void write_groups(int column, int words) {
    for (int i = 0; i < words; ++i, column += 64) {
      const std::uint64_t clouds = words_[i];
      if (clouds == 0) continue;
      out_.count_from_cloud(column + std::countr_zero(clouds) - cloud_);
      out_.between(clouds >> std::countr_zero(clouds));
      cloud_ = column + 63 - std::countl_zero(clouds);
    }
  }

  void write_gaps(int column, int words) {
    int* end = columns_.data();
    for (int i = 0; i < words; ++i, column += 64) {
      std::uint64_t clouds = words_[i];
      if (clouds == 0) continue;
      // Listing six whether there are or not saves a branch that cannot be predicted.
      int* const next = end + std::popcount(clouds);
      do {
        GRIDWALK_UNROLL
        for (int n = 0; n < 6; ++n, clouds &= clouds - 1)
          *end++ = column + std::countr_zero(clouds | std::uint64_t{1} << 63);
      } while (clouds != 0);
      end = next;
    }
    out_.between<copy_opening>(cloud_, {columns_.data(), end});
    if (end != columns_.data()) cloud_ = end[-1];
  }

  const Grid& sky_;
  bool wrap_;
  NumberWriter& out_;
  /// The last cloud met in the row. The cells before it are written.
  int cloud_ = 0;
  std::array<std::uint64_t, stretch_words> words_{};
  std::array<int, many * stretch_words + 6> columns_{};
};

void copy_opening_portable(char* to, const char* from) { std::memcpy(to, from, NumberWriter::opening); }

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 void copy_opening_avx2(char* to, const char* from) {
  GRIDWALK_UNROLL
  for (std::size_t i = 0; i < NumberWriter::opening; i += 32) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to + i),
                        _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from + i)));
  }
}

GRIDWALK_FLATTEN GRIDWALK_AVX2 void write_east_avx2(const Grid& sky, bool wrap, NumberWriter& out) {
  EastWindWriter<copy_opening_avx2>(sky, wrap, out).write();
}
#endif

void write_in_east_wind(const Grid& sky, bool wrap, NumberWriter& out) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return write_east_avx2(sky, wrap, out);
#endif
  EastWindWriter<copy_opening_portable>(sky, wrap, out).write();
}

}  // namespace

void write_forecast(const Grid& sky, Weather weather, Sink& sink) {
  if (sky.width() == 0) return;
  std::optional<CloudWaits> waits;
  if (weather.wind != Wind::east || sink.coloured()) waits.emplace(sky, weather);
  if (sink.coloured()) {
    return write_values_text({sky.width(), sky.height(), [&](Cell cell) { return waits->wait(cell); }}, sink);
  }
  NumberWriter out(sky.width(), sink);
  if (!waits) write_in_east_wind(sky, weather.wrap, out);
  for (int y = 0; waits && y < sky.height(); ++y) {
    for (int x = 0; x < sky.width(); ++x) out.number(waits->wait({x, y}));
    out.end_row();
  }
  out.flush();
}

}  // namespace gridwalk::detail
