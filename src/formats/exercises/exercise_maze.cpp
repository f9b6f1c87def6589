#include "formats/exercises/exercise_maze.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"
#include "formats/exercises/exercise_form.hpp"
#include "formats/exercises/exercise_rows.hpp"
#include "formats/kernels/maze_row.hpp"
#include "formats/text/number.hpp"

namespace gridwalk::detail {
namespace {

using Rows = std::span<const std::string_view>;

bool any_has(Rows rows, char character) {
  return std::any_of(rows.begin(), rows.end(),
                     [=](std::string_view row) { return row.find(character) != std::string_view::npos; });
}

/// Whether the characters foreign to the exercise, if any, are slips and not another format's legend.
bool has_only_slips(Rows rows) {
  std::array<std::int64_t, 256> counts{};
  for (const std::string_view row : rows) {
    for (const char byte : row) ++counts[static_cast<unsigned char>(byte)];
  }
  std::int64_t foreign = 0;
  for (int byte = 0; byte < 256; ++byte) foreign += byte >> 6 == 2 ? 0 : counts[byte];  // UTF-8 lead bytes
  const std::int64_t cells = foreign;
  foreign -= counts['#'] + counts[' '] + counts['^'] + counts['_'];
  if (foreign == 0) return true;
  if (counts['^'] == 0 || counts['_'] == 0 || foreign == counts['.']) return false;
  return foreign <= 2 || (counts['#'] > 0 && 5 * foreign <= cells);
}

/// Whether the rows read `# # ^ #`, with a space between each two cells.
bool is_spaced_out(const ExerciseRows& source) {
  if (source.has_header || source.height() < 3 || !source.rows.front().starts_with("# ")) return false;
  return std::all_of(source.rows.begin(), source.rows.end(), [](std::string_view row) {
    for (std::size_t x = 1; x < row.size(); x += 2) {
      if (row[x] != ' ') return false;
    }
    return true;
  });
}

/// Whether the file stops after its row count.
bool is_lone_header(const Text& text) {
  const Rows lines = text.lines();
  return to_integer(trim(lines.front())) && std::all_of(lines.begin() + 1, lines.end(), is_blank);
}

/// The rows, or nothing if they are at fault in a way that another format may explain.
std::optional<ExerciseRows> find_rows(const Text& text) {
  try {
    return read_exercise_rows(text);
  } catch (const Error& fault) {
    const Rows lines = Rows(text.lines()).subspan(fault.place().line - 1);
    // A header of two numbers may count separated cells.
    const std::vector<std::string_view> words = split(lines.front().substr(0, 256), " \t,;");
    const bool paired = words.size() == 2 && to_integer(words[0]);
    if (!paired && has_only_slips(lines.subspan(1))) throw;
    return std::nullopt;
  }
}

struct MazeMarks {
  Grid grid;
  /// The first two.
  std::vector<Cell> starts;
  std::vector<Cell> exits;
  /// The first unknown character. Reading stops there.
  std::optional<Cell> unknown;

  void note(char mark, Cell cell) {
    if (mark == '_') {
      exits.push_back(cell);
    } else if (mark != '^') {
      unknown = cell;
    } else if (starts.size() < 2) {
      starts.push_back(cell);
    }
  }
};

MazeMarks read_drawing(const ExerciseRows& source) {
  MazeMarks drawing{.grid = Grid(source.width, source.height())};
  std::vector<std::uint64_t> marks(GridBits::stride(drawing.grid));
  for (int y = 0; y < source.height(); ++y) {
    // A row has more bytes than the width only if there is an unknown character within the width.
    const std::string_view row = source.rows[y].substr(0, source.width);
    if (row.empty()) continue;
    std::uint64_t* const open = GridBits::fill_row(drawing.grid, y);
    const std::size_t last = (row.size() - 1) / 64;
    const std::uint64_t padding = open[last] & ~std::uint64_t{1} << (row.size() - 1) % 64;
    const bool marked = pack_maze_row(row, open, marks.data());
    open[last] |= padding;
    for (std::size_t word = 0; marked && word <= last; ++word) {
      for (std::uint64_t bits = marks[word]; bits != 0; bits &= bits - 1) {
        const int x = static_cast<int>(64 * word) + std::countr_zero(bits);
        drawing.note(row[x], {x, y});
        if (drawing.unknown) return drawing;
      }
    }
  }
  return drawing;
}

Place place_of(Cell cell, const Text& text, const ExerciseRows& source) {
  return text.place(source.first + cell.y, cell.x);
}

[[noreturn]] void refuse_unknown(Cell cell, const Text& text, const ExerciseRows& source) {
  const std::string_view rest = source.rows[cell.y].substr(cell.x);
  throw Error(
      place_of(cell, text, source),
      concat("an unknown character ", quote(rest.substr(0, decode_utf8(rest).size)),
             ". A maze has '#' for wall, space for floor, '^' for the start and '_' for an exit; ",
             Hint::name("wall"), ", ", Hint::name("start"), " and ", Hint::name("exit"), " name others."));
}

void check_marks(const MazeMarks& drawing, const Request& request, const Text& text,
                 const ExerciseRows& source) {
  if (!request.from && drawing.starts.empty()) {
    throw Error(text.place(source.first),
                concat("the maze has no start '^'. Draw one, or choose with ", Hint::cell("from"), '.'));
  }
  if (!request.from && drawing.starts.size() > 1) {
    const Place first = place_of(drawing.starts[0], text, source);
    throw Error(place_of(drawing.starts[1], text, source),
                concat("a second start '^'; the first is at ", first.line, ':', first.column,
                       ". Keep one, or choose with ", Hint::cell("from"), '.'));
  }
  if (request.to.empty() && drawing.exits.empty()) {
    throw Error(text.place(source.first),
                concat("the maze has no exit '_'. Draw one, or choose with ", Hint::cell("to"), '.'));
  }
}

Map to_map(MazeMarks drawing, const Request& request) {
  Map map{.grid = std::move(drawing.grid), .start = request.from, .exits = request.to};
  if (map.start) check_open(*map.start, map.grid, "the start");
  for (const Cell exit : map.exits) check_open(exit, map.grid, "the exit");
  if (!map.start && drawing.starts.size() == 1) map.start = drawing.starts.front();
  if (map.exits.empty()) map.exits = std::move(drawing.exits);
  return map;
}

bool renames_characters(const ReadOptions& options) {
  return !options.wall.empty() || !options.start.empty() || !options.exit.empty() || !options.costs.empty() ||
         options.weights || !options.read_as.empty() || options.first_line != 0 || options.last_line != 0;
}

}  // namespace

std::optional<Document> read_exercise_maze(const Text& text, const Request& request) {
  if (renames_characters(request.options)) return std::nullopt;
  const bool marked = any_has(text.lines(), '^') || any_has(text.lines(), '_');
  if (!marked && !(request.needs_ends && is_lone_header(text))) return std::nullopt;
  std::optional<ExerciseRows> source = find_rows(text);
  if (!source || is_spaced_out(*source)) return std::nullopt;

  MazeMarks drawing = read_drawing(*source);
  if (drawing.unknown) {
    if (has_only_slips(source->rows)) refuse_unknown(*drawing.unknown, text, *source);
    return std::nullopt;
  }
  // Without the exercise's header, a lone kind of mark may pair with its like or with a gap in the frame.
  const int kinds = (drawing.starts.empty() ? 0 : 1) + (drawing.exits.empty() ? 0 : 1);
  if (kinds < (source->has_header ? 1 : 2)) return std::nullopt;
  if (request.needs_ends) check_marks(drawing, request, text, *source);

  Document document{.map = to_map(std::move(drawing), request)};
  document.findings = {std::string(exercise_legend)};
  document.form = std::make_unique<ExerciseForm>(text, std::move(*source));
  return document;
}

}  // namespace gridwalk::detail
