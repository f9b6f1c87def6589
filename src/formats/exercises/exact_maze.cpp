#include "formats/exercises/exact_maze.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/machine/huge_pages.hpp"
#include "formats/exercises/exercise_form.hpp"
#include "formats/exercises/marked_rows.hpp"
#include "formats/kernels/maze_row.hpp"

namespace gridwalk::detail {
namespace {

/// Rows of one width, with the same line end between each two.
struct ExactRows {
  std::string_view text;
  std::string_view line_end;
  std::size_t width = 0;
  std::size_t height = 0;

  [[nodiscard]] std::size_t pitch() const { return width + line_end.size(); }
};

/// The rows that the first two lines and the size of the file imply.
std::optional<ExactRows> measure_exact_rows(std::string_view bytes) {
  ExactRows rows;
  const char* const header_end = std::from_chars(bytes.data(), bytes.data() + bytes.size(), rows.height).ptr;
  bytes.remove_prefix(header_end - bytes.data());
  rows.line_end = bytes.starts_with('\r') ? "\r\n" : "\n";
  if (rows.height == 0 || rows.height > max_side || !bytes.starts_with(rows.line_end)) return std::nullopt;
  rows.text = bytes.substr(rows.line_end.size());
  if (rows.text.ends_with(rows.line_end)) rows.text.remove_suffix(rows.line_end.size());
  const std::size_t whole = rows.text.size() + rows.line_end.size();
  if (whole % rows.height != 0 || whole / rows.height <= rows.line_end.size()) return std::nullopt;
  rows.width = whole / rows.height - rows.line_end.size();
  if (rows.width > max_side || std::uint64_t{rows.width} * rows.height > max_cells) return std::nullopt;
  // Blanks after an unbroken first row may be beyond a frame, which is for the full reader to say.
  const std::string_view first = rows.text.substr(0, rows.width);
  const std::size_t blank = first.find(' ');
  if (blank >= 3 && blank < first.size() && first.find_first_not_of(' ', blank) == std::string_view::npos) {
    return std::nullopt;
  }
  return rows;
}

class ExactForm final : public Form {
 public:
  ExactForm(Input input, const ExactRows& rows) : input_(std::move(input)), rows_(rows) {}

  void write(const Route& route, Sink& sink) const override {
    const auto row = [this](std::size_t y) { return rows_.text.substr(y * rows_.pitch(), rows_.width); };
    const auto as_it_is = [this](std::size_t offset, std::span<char> copy) {
      if (rows_.text.copy(copy.data(), copy.size(), offset) < copy.size()) copy.back() = '\n';
    };
    write_marked_rows(route, static_cast<int>(rows_.width), static_cast<int>(rows_.height),
                      rows_.line_end == "\n" ? CopyRows(as_it_is) : padded_rows(rows_.width, row), sink);
  }

 private:
  /// Keeps the rows alive.
  Input input_;
  ExactRows rows_;
};

class ExactReader {
 public:
  explicit ExactReader(const ExactRows& rows)
      : rows_(rows),
        map_{.grid = Grid(static_cast<int>(rows.width), static_cast<int>(rows.height), false)},
        stride_(GridBits::stride(map_.grid)),
        batch_(std::max<std::size_t>(1, batch_words / stride_)),
        marks_(std::min(batch_, rows.height) * stride_) {}

  std::optional<Map> read() && {
    for (std::size_t y = 0; y < rows_.height; y += batch_) {
      const std::size_t count = std::min(batch_, rows_.height - y);
      const bool marked =
          pack_maze_rows(rows_.text.substr(y * rows_.pitch()), {rows_.width, rows_.pitch(), count},
                         GridBits::fill_row(map_.grid, static_cast<int>(y)), marks_.data());
      if (!have_line_ends(y, count) || (marked && !take_marks(y, count))) return std::nullopt;
    }
    if (!map_.start || map_.exits.empty()) return std::nullopt;
    return std::move(map_);
  }

 private:
  static constexpr std::size_t batch_words = 512;
  static constexpr std::size_t few_exits = 4096;

  [[nodiscard]] bool have_line_ends(std::size_t first, std::size_t count) const {
    const std::size_t pitch = rows_.pitch();
    const char* const after = rows_.text.data() + rows_.width;
    const std::size_t last = rows_.line_end.size() - 1;
    int wrong = 0;
    for (std::size_t y = first; y < std::min(first + count, rows_.height - 1); ++y) {
      wrong |= (after[y * pitch] ^ rows_.line_end[0]) | (after[y * pitch + last] ^ '\n');
    }
    return wrong == 0;
  }

  /// False at a second start, or at a character that is no mark.
  bool take_marks(std::size_t first, std::size_t count) {
    const std::uint64_t* word = marks_.data();
    for (std::size_t y = first; y < first + count; ++y) {
      const char* const row = rows_.text.data() + y * rows_.pitch();
      if (map_.exits.size() >= few_exits && !reserved_) reserve_exits(y);
      for (std::size_t x = 0; x < rows_.width; x += 64, ++word) {
        if (!take_word(*word, row, {static_cast<int>(x), static_cast<int>(y)})) return false;
      }
    }
    return true;
  }

  bool take_word(std::uint64_t marks, const char* row, Cell first) {
    std::array<Cell, 64>& exits = word_exits_;
    std::size_t count = 0;
    if (~marks == 0 && row[first.x] == '_' &&
        std::equal(row + first.x, row + first.x + 63, row + first.x + 1)) {
      for (marks = 0; count < 64; ++count) exits[count] = {first.x + static_cast<int>(count), first.y};
    }
    for (; marks != 0; marks &= marks - 1) {
      const Cell cell{first.x + std::countr_zero(marks), first.y};
      if (row[cell.x] == '_') {
        exits[count++] = cell;
      } else if (row[cell.x] != '^' || std::exchange(map_.start, cell)) {
        return false;
      }
    }
    if (count > 0) map_.exits.insert(map_.exits.end(), exits.data(), exits.data() + count);
    return true;
  }

  /// Makes room for those from row `y` on, as growing a list of millions takes longer than solving the maze.
  void reserve_exits(std::size_t y) {
    std::size_t count = map_.exits.size();
    for (std::string_view rest = rows_.text.substr(y * rows_.pitch()); !rest.empty();) {
      // Counting in a byte lets the compiler take a whole vector at a time.
      const std::string_view part = rest.substr(0, 240);
      unsigned char found = 0;
      for (const char character : part) found += character == '_' ? 1 : 0;
      count += found;
      rest.remove_prefix(part.size());
    }
    reserve_large(map_.exits, count);
    reserved_ = true;
  }

  ExactRows rows_;
  Map map_;
  std::size_t stride_;
  std::size_t batch_;
  std::vector<std::uint64_t> marks_;
  std::array<Cell, 64> word_exits_;
  bool reserved_ = false;
};

bool is_plain_request(const Request& request) {
  const ReadOptions& options = request.options;
  return !request.from && request.to.empty() && options.wall.empty() && options.start.empty() &&
         options.exit.empty() && options.costs.empty() && !options.weights && !options.threshold &&
         !options.invert && options.unknown == Unknown::blocked && options.encoding.empty() &&
         options.read_as.empty() && options.first_line == 0 && options.last_line == 0;
}

}  // namespace

std::optional<Document> read_exact_maze(const Input& input, const Request& request) {
  const std::optional<ExactRows> rows =
      is_plain_request(request) && input.encoding.empty() ? measure_exact_rows(input.bytes) : std::nullopt;
  std::optional<Map> map = rows ? ExactReader(*rows).read() : std::nullopt;
  if (!map) return std::nullopt;
  return Document{.map = std::move(*map),
                  .form = std::make_unique<ExactForm>(input, *rows),
                  .findings = {std::string(exercise_legend)}};
}

}  // namespace gridwalk::detail
