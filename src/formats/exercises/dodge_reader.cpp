#include <algorithm>
#include <utility>

#include "core/bounds.hpp"
#include "core/layers.hpp"
#include "core/message.hpp"
#include "formats/exercises/dodge_frame.hpp"
#include "formats/exercises/dodge_text.hpp"
#include "formats/exercises/exercise_rows.hpp"
#include "formats/text/characters.hpp"

namespace gridwalk::detail {
namespace {

char upper(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

bool is_among(char character, std::string_view set) {
  return std::find(set.begin(), set.end(), character) != set.end();
}

class DodgeReader {
 public:
  DodgeReader(const Text& text, const DodgeMapOptions& options)
      : text_(text),
        options_(options),
        drawn_(read_exercise_rows(text)),
        has_dots_(shows('.')),
        caret_starts_(shows('_')),
        has_children_(shows('H') || shows('h')) {}

  [[nodiscard]] DodgeMap read() {
    find_width_and_frame();
    const Wrap wrap = !options_.weather.wrap          ? Wrap::none
                      : frame_ && !frame_->has_clouds ? Wrap::inside_frame
                                                      : Wrap::map;
    DodgeMap valley{Grid(drawn_.width, drawn_.height()), Clouds(drawn_.width, drawn_.height(), wrap)};
    valley.ground.assign((static_cast<std::size_t>(drawn_.width) + 1) * drawn_.height(),
                         has_dots_ ? '.' : ' ');
    for (int y = 0; y < drawn_.height(); ++y) {
      const int drawn = std::min(drawn_.width, static_cast<int>(drawn_.rows[y].size()));
      for (int x = 0; x < drawn; ++x) read_cell({x, y}, valley);
      valley.ground[index_of({drawn_.width, y})] = '\n';
    }
    choose_ends(valley);
    return valley;
  }

 private:
  [[nodiscard]] bool shows(char character) const {
    return std::any_of(drawn_.rows.begin(), drawn_.rows.end(),
                       [&](auto row) { return row.find(character) != std::string_view::npos; });
  }

  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return (static_cast<std::size_t>(drawn_.width) + 1) * cell.y + cell.x;
  }

  [[nodiscard]] Place place_of(Cell cell) const { return text_.place(drawn_.first + cell.y, cell.x); }

  /// Blanks after every row are not floor if they lie beyond a frame, or if the floor is drawn with dots.
  void find_width_and_frame() {
    int drawn = 0;
    for (const auto row : drawn_.rows) drawn = std::max(drawn, static_cast<int>(trim_right(row).size()));
    drawn = std::min(drawn, drawn_.width);
    frame_ = find_frame(drawn_.rows, drawn, caret_starts_ ? "cCvV<>" : "cCvV<>^");
    if (frame_ || has_dots_) drawn_.width = drawn;
  }

  void read_cell(Cell cell, DodgeMap& valley) {
    const char character = upper(drawn_.rows[cell.y][cell.x]);
    if (is_among(character, "#. ")) {
      GridBits::fill(valley.floor, cell, character != '#');
      valley.ground[index_of(cell)] = character;
    } else if (character == 'C') {
      valley.wind = options_.weather.wind;
      valley.clouds.add(cell, options_.weather.wind);
    } else if (is_among(character, caret_starts_ ? "V<>" : "^V<>")) {
      valley.clouds.add(cell, static_cast<Wind>(std::string_view("^V<>").find(character)));
    } else if (is_among(character, has_children_ ? "^SPH" : "^SPA")) {
      mark_start(cell);
    } else if (is_among(character, "_EGFBA")) {
      exit_marks_.push_back(cell);
      if (options_.to.empty()) valley.ground[index_of(cell)] = character;
    } else {
      throw unknown_character(text_, drawn_.first + cell.y, cell.x,
                              "A valley has walls '#', floor '.' or space, clouds 'c<>^v', and ends such as "
                              "'S' and 'E'.");
    }
  }

  void mark_start(Cell cell) {
    if (start_mark_ && !options_.from) {
      const Place first = place_of(*start_mark_);
      throw Error(place_of(cell), concat("a second start ", quote(drawn_.rows[cell.y].substr(cell.x, 1)),
                                         "; the first is at ", first.line, ':', first.column,
                                         ". Keep one, or choose with --from X,Y."));
    }
    start_mark_ = cell;
  }

  /// An end that neither an option nor a mark gives is a gap in the frame, of those that hold no other end.
  void choose_ends(DodgeMap& valley) const {
    std::optional<Cell> start = options_.from ? options_.from : start_mark_;
    valley.exits = options_.to.empty() ? exit_marks_ : options_.to;
    if (start) check_open(*start, valley.floor, "the start");
    for (const Cell exit : options_.to) check_open(exit, valley.floor, "the exit");

    std::vector<std::vector<Cell>> gaps = frame_.value_or(DodgeFrame{}).gaps;
    std::erase_if(gaps, [&](const std::vector<Cell>& gap) {
      return std::find(gap.begin(), gap.end(), start) != gap.end() ||
             std::find_first_of(gap.begin(), gap.end(), options_.to.begin(), options_.to.end()) != gap.end();
    });
    const bool two_gaps_alone = gaps.size() == 2 && !start_mark_ && exit_marks_.empty();
    if (two_gaps_alone || (!start && gaps.size() == 1 && !valley.exits.empty())) {
      start = start.value_or(gaps.front().front());
      gaps.erase(gaps.begin());
    }
    if (!start) refuse("start", "Mark it with 'S', or give --from X,Y.", gaps.size());
    valley.start = *start;
    if (!valley.exits.empty()) return;
    for (const auto& gap : gaps) valley.exits.insert(valley.exits.end(), gap.begin(), gap.end());
    if (valley.exits.empty()) refuse("exit", "Mark it with 'E', or give --to X,Y.", 0);
  }

  [[noreturn]] void refuse(std::string_view end, std::string_view advice, std::size_t gaps) const {
    throw Error(
        place_of({0, 0}),
        concat("no ", end, " is marked, and ",
               frame_ ? "the frame has " + counted(static_cast<std::int64_t>(gaps), "unused gap")
                      : "there is no frame to have gaps",
               ". ", advice,
               end == "start" && !caret_starts_ && shows('^') ? " With no exit '_', '^' is a cloud." : ""));
  }

  const Text& text_;
  const DodgeMapOptions& options_;
  ExerciseRows drawn_;
  bool has_dots_;
  bool caret_starts_;
  /// With `H` as the start, `A` is the exit, as in a trail. Otherwise it is the start, and goes with `B`.
  bool has_children_;
  std::optional<DodgeFrame> frame_;
  std::optional<Cell> start_mark_;
  std::vector<Cell> exit_marks_;
};

}  // namespace

DodgeMap read_dodge(const Text& text, const DodgeMapOptions& options) {
  return DodgeReader(text, options).read();
}

}  // namespace gridwalk::detail
