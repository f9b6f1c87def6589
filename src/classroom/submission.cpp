#include "classroom/submission.hpp"

#include <utility>

#include "core/message.hpp"
#include "core/utf8.hpp"

namespace gridwalk::detail {
namespace {

/// The longest run of blanks that is forgiven. Without a bound, endless blanks would never get a verdict.
constexpr std::size_t slack = std::size_t{1} << 20;
constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr auto npos = std::string_view::npos;

}  // namespace

Submission::Submission(std::string name, Source source, bool strict)
    : name_(std::move(name)), source_(std::move(source)), strict_(strict) {
  while (buffer_.size() < byte_order_mark.size() && read_more()) continue;
  if (!strict_ && buffer_.starts_with(byte_order_mark)) used_ = byte_order_mark.size();
}

std::string_view Submission::line(std::string_view alphabet, std::size_t longest) {
  return vetted(raw_line(longest), alphabet);
}

std::string_view Submission::row(std::string_view alphabet, std::string_view model) {
  // A row may stop short where only floor and what moves over it would follow.
  const std::size_t least = strict_ ? model.size() : model.find_last_not_of(" .H") + 1;
  std::optional<std::string_view> raw = raw_line(model.size());
  if (!raw && least == 0) raw = "";
  row_ = vetted(raw, alphabet);
  if (row_.size() > model.size() || raw->size() - (raw->ends_with('\r') ? 1 : 0) < least) {
    throw WrongFormat(place(), concat("this line has ", counted(std::ssize(row_), "character"),
                                      ", but the map is ", model.size(), " wide."));
  }
  row_.resize(model.size(), ' ');
  return row_;
}

bool Submission::at_end() {
  for (std::size_t seen = 0; rest().find_first_not_of(strict_ ? "" : blanks, seen) == npos;) {
    seen = rest().size();
    if (seen > slack) return false;
    if (!read_more()) return true;
  }
  return false;
}

void Submission::finish() {
  if (at_end()) return;
  throw WrongFormat(place(line_ + 1, 0), concat("the output goes on after its ", counted(line_, "row"), '.'));
}

Place Submission::place(std::int64_t line, std::size_t column) const {
  return {name_, line, static_cast<std::int64_t>(column)};
}

bool Submission::read_more() {
  const std::string_view piece = drained_ ? std::string_view() : source_();
  drained_ = piece.empty();
  if (drained_) return false;
  buffer_.erase(0, std::exchange(used_, 0));
  buffer_ += piece;
  return true;
}

std::optional<std::string_view> Submission::raw_line(std::size_t longest) {
  ++line_;
  std::size_t end = rest().find('\n');
  while (end == npos && rest().size() <= longest + slack) {
    const std::size_t seen = rest().size();
    if (!read_more()) break;
    end = rest().find('\n', seen);
  }
  const std::string_view line = rest().substr(0, end);
  if (line.size() > longest + slack) throw WrongFormat(place(), "this line is far longer than any row.");
  if (end == npos && line.empty()) return std::nullopt;
  if (end == npos && strict_) throw WrongFormat(place(), "the last line has no line feed.");
  used_ += line.size() + (end == npos ? 0 : 1);
  return line;
}

std::string_view Submission::vetted(std::optional<std::string_view> line, std::string_view alphabet) const {
  if (!line && line_ == 1) throw WrongFormat(place(0, 0), "the output is empty.");
  if (!line)
    throw WrongFormat(place(), concat("the output ends too soon, after ", counted(line_ - 1, "line"), '.'));
  const std::string_view text = strict_ ? *line : line->substr(0, line->find_last_not_of(blanks) + 1);
  const std::size_t foreign = text.find_first_not_of(alphabet);
  if (foreign == npos) return text;
  if (line_ == 1 && (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))) {
    throw WrongFormat(place(1), "the output is UTF-16. Write it as plain ASCII.");
  }
  throw WrongFormat(place(foreign + 1),
                    concat(name_character(text.substr(foreign)),
                           " has no place in the output, which is made of ", quote(alphabet), '.'));
}

Submission::Source source_of(std::string_view bytes) {
  return [bytes]() mutable {
    const std::string_view piece = bytes.substr(0, std::size_t{64} << 10);
    bytes.remove_prefix(piece.size());
    return piece;
  };
}

std::string name_character(std::string_view text) {
  if (text.starts_with(byte_order_mark)) return "a byte-order mark";
  if (text.starts_with("\xC2\xA0")) return "a non-breaking space";
  if (text[0] == ' ') return "a space";
  if (text[0] == '\t') return "a tab";
  if (text[0] == '\r') return "a carriage return";
  if (text[0] == '\n') return "a line feed";
  return quote(text.substr(0, decode_utf8(text).size));
}

}  // namespace gridwalk::detail
