#pragma once

// What a front end may use besides the jobs themselves: messages and their hints, inputs, sinks, and the
// reading and writing of words and numbers.

#include "core/messages/hint.hpp"
#include "core/messages/message.hpp"
#include "core/messages/utf8.hpp"
#include "core/sink.hpp"
#include "formats/results/result_writer.hpp"
#include "formats/system/system.hpp"
#include "formats/text/input.hpp"
#include "formats/text/number.hpp"
#include "formats/text/text.hpp"

namespace gridwalk::jobs {

using detail::concat;
using detail::counted;
using detail::describe;
using detail::Hint;
using detail::Message;
using detail::printable;
using detail::quote;

using detail::Ink;
using detail::Input;
using detail::OpenFile;
using detail::read_input;
using detail::Sink;
using detail::StringSink;
using detail::unreadable;

using detail::decode_utf8;
using detail::rounded;
using detail::split;
using detail::to_integer;
using detail::to_number;
using detail::trim;
using detail::trim_right;

}  // namespace gridwalk::jobs
