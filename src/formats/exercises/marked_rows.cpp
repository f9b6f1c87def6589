#include "formats/exercises/marked_rows.hpp"

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <utility>

#include "core/machine/bits.hpp"
#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"
#include "core/machine/zeroed.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {
namespace {

/// Output goes to the sink in pieces of this size, which stay in the cache.
constexpr std::size_t marked_piece = std::size_t{128} << 10;

// Each twin puts `o` in `count` blocks of 64 bytes, wherever `cells` has a bit.

void paint_portable(const std::uint64_t* cells, std::size_t count, char* block) {
  for (std::size_t i = 0; i < count; ++i, block += 64) {
    for (int x = 0; x < 64 && cells[i] != 0; x += 8) {
      const std::uint64_t mask = bits_as_bytes[cells[i] >> x & 0xFF] * 0xFF;
      store_word(block + x, (load_word(block + x) & ~mask) | ('o' * each_byte & mask));
    }
  }
}

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 void paint_avx2(const std::uint64_t* cells, std::size_t count, char* block) {
  const __m256i byte_of_cell = _mm256_setr_epi64x(0, each_byte, 2 * each_byte, 3 * each_byte);
  const __m256i bit_of_cell = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201));
  for (std::size_t i = 0; i < count; ++i, block += 64) {
    for (int x = 0; x < 64 && cells[i] != 0; x += 32) {
      auto* const bytes = reinterpret_cast<__m256i*>(block + x);
      const __m256i spread =
          _mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(cells[i] >> x)), byte_of_cell);
      const __m256i mask = _mm256_cmpeq_epi8(_mm256_and_si256(spread, bit_of_cell), bit_of_cell);
      _mm256_storeu_si256(bytes, _mm256_blendv_epi8(_mm256_loadu_si256(bytes), _mm256_set1_epi8('o'), mask));
    }
  }
}
#endif

/// The cells of a route, as a bit for each byte of the answer.
class Stencil {
 public:
  Stencil(const Route& route, std::int64_t pitch, std::size_t size) : pitch_(pitch), words_(size / 64 + 2) {
    for (std::int64_t offset = 0; offset < 64; offset += pitch) column_ |= std::uint64_t{1} << offset;
    Cell from = route.front();
    for (const Cell to : route.turns()) add_line(std::exchange(from, to), to);
  }

  [[nodiscard]] std::int64_t offset_of(Cell cell) const { return cell.y * pitch_ + cell.x; }

  /// Marks a copy of the answer from `offset`, a multiple of 64. Up to 63 bytes past it must be writable.
  void paint(std::size_t offset, std::span<char> copy) const {
    auto* paint_blocks = paint_portable;
#ifdef GRIDWALK_HAS_AVX2
    if (kernels() == Kernels::avx2) paint_blocks = paint_avx2;
#endif
    paint_blocks(&words_[offset / 64], (copy.size() + 63) / 64, copy.data());
  }

 private:
  void add(std::int64_t offset) { words_[offset >> 6] |= std::uint64_t{1} << (offset & 63); }

  void add_line(Cell a, Cell b) {
    const int across = std::abs(b.x - a.x);
    const int down = std::abs(b.y - a.y);
    // A leap of a smoothed route has only its ends.
    if (across != 0 && down != 0 && across != down) return add(offset_of(b));
    const std::int64_t first = std::min(offset_of(a), offset_of(b));
    const std::int64_t last = std::max(offset_of(a), offset_of(b));
    if (last - first < 64 && (across == 0 || down == 0))
      return add_short(first, last, down == 0 ? ~std::uint64_t{0} : column_);
    if (down == 0) return add_run(first, last);
    const std::int64_t step = pitch_ + (across == 0 ? 0 : (a.x < b.x) == (a.y < b.y) ? 1 : -1);
    // A maze's lines are short, and of lengths that cannot be predicted.
    GRIDWALK_UNROLL
    for (int i = 0; i < 5; ++i) add(std::min(first + i * step, last));
    for (std::int64_t offset = first + 5 * step; offset <= last; offset += step) add(offset);
  }

  void add_short(std::int64_t first, std::int64_t last, std::uint64_t pattern) {
    pattern &= ~std::uint64_t{0} >> (63 - (last - first));
    words_[first >> 6] |= pattern << (first & 63);
    words_[(first >> 6) + 1] |= pattern >> 1 >> (~first & 63);
  }

  void add_run(std::int64_t first, std::int64_t last) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    std::uint64_t mask = all << (first & 63);
    for (std::int64_t word = first >> 6; word < last >> 6; ++word) words_[word] |= std::exchange(mask, all);
    words_[last >> 6] |= mask & all >> (~last & 63);
  }

  std::int64_t pitch_;
  /// The cells of one column among 64 bytes.
  std::uint64_t column_ = 0;
  Zeroed<std::uint64_t> words_;
};

Ink ink_of_maze_cell(char character) {
  switch (character) {
    case '#':
      return Ink::wall;
    case 'o':
      return Ink::route;
    case '^':
      return Ink::start;
    case '_':
      return Ink::exit;
    default:
      return Ink::plain;
  }
}

}  // namespace

void write_marked_rows(const Route& route, int width, int height, const CopyRows& copy_rows, Sink& sink) {
  const std::size_t size = (static_cast<std::size_t>(width) + 1) * height;
  const Stencil stencil(route, std::int64_t{width} + 1, size);
  const auto buffer = std::make_unique<char[]>(std::min(marked_piece, size) + 64);
  for (std::size_t offset = 0; offset < size; offset += marked_piece) {
    const std::span copy(buffer.get(), std::min(marked_piece, size - offset));
    copy_rows(offset, copy);
    stencil.paint(offset, copy);
    if (!sink.coloured()) {
      sink.write({copy.data(), copy.size()});
      continue;
    }
    for (auto at = static_cast<std::int64_t>(offset); const char& character : copy) {
      sink.ink(at == stencil.offset_of(route.front())  ? Ink::start
               : at == stencil.offset_of(route.back()) ? Ink::exit
                                                       : ink_of_maze_cell(character));
      sink.write({&character, 1});
      ++at;
    }
  }
}

}  // namespace gridwalk::detail
