#pragma once

// What the readers and writers of the exercises share.

#include <algorithm>
#include <string_view>

#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"
#include "core/sink.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::detail {

/// The error for the character at byte `offset` of line `index`. `legend` says what may stand there.
[[nodiscard]] inline Error unknown_character(const Text& text, std::size_t index, std::size_t offset,
                                             std::string_view legend) {
  const std::string_view rest = text.lines()[index].substr(offset);
  return {text.place(index, offset),
          concat("an unknown character ", quote(rest.substr(0, decode_utf8(rest).size)), ". ", legend)};
}

/// Throws if padding `rows` to `width` would make a map far larger than its file.
inline void check_padding(std::int64_t width, std::int64_t rows, std::int64_t written, const Place& place) {
  constexpr std::int64_t most = std::int64_t{1} << 26;
  if (width * rows <= std::max(most, 16 * written)) return;
  throw Error(place, concat("this row makes the map ", width, 'x', rows,
                            ", nearly all of it the padding of short rows. "
                            "To spare memory, such a map has a limit of ",
                            most, " cells. Make the rows the same length."));
}

/// Writes a frame, and on a terminal colours each character as `ink_of` says.
inline void write_frame(std::string_view frame, Sink& sink, Ink (*ink_of)(char)) {
  if (!sink.coloured()) return sink.write(frame);
  while (!frame.empty()) {
    const Ink ink = ink_of(frame.front());
    const auto end = std::find_if(frame.begin(), frame.end(), [&](char next) { return ink_of(next) != ink; });
    sink.ink(ink);
    sink.write({frame.begin(), end});
    frame = {end, frame.end()};
  }
}

}  // namespace gridwalk::detail
