#include "core/messages/hint.hpp"

#include "core/messages/message.hpp"

namespace gridwalk::detail {

Hint Hint::cell(std::string option, std::optional<Cell> at) {
  return {std::move(option), Kind::cell, at ? concat(*at) : ""};
}

Hint Hint::number(std::string option, double number) {
  const bool whole = number > -1e15 && number < 1e15 && number == static_cast<double>(std::int64_t(number));
  return {std::move(option), Kind::number, whole ? concat(std::int64_t(number)) : concat(number)};
}

std::string spell_plainly(const Hint& hint) {
  if (hint.kind == Hint::Kind::text) return concat("option ", hint.option, '=', quote(hint.value));
  return concat("option ", hint.option, hint.value.empty() ? "" : "=", hint.value);
}

Message Message::of(const Error& error) { return error.message_ ? *error.message_ : Message(error.cause()); }

Message& Message::operator+=(const Message& more) {
  hints_.insert(hints_.end(), more.hints_.begin(), more.hints_.end());
  for (const std::size_t offset : more.offsets_) offsets_.push_back(text_.size() + offset);
  text_ += more.text_;
  return *this;
}

std::string Message::spell(const Spelling& spelling) const {
  std::string spelt;
  std::size_t done = 0;
  for (std::size_t i = 0; i < hints_.size(); ++i) {
    spelt.append(text_, done, offsets_[i] - done);
    spelt += spelling(hints_[i]);
    done = offsets_[i];
  }
  return spelt.append(text_, done);
}

std::string describe(const Error& error, const Spelling& spelling) {
  return Error(error.place(), Message::of(error).spell(spelling)).what();
}

}  // namespace gridwalk::detail
