#include "calls.hpp"

#include <array>
#include <new>
#include <string>
#include <string_view>

namespace gridwalk::c {
namespace {

/// Of a fixed size, since it has to serve when memory has run out.
thread_local std::array<char, 512> last_message{};

gridwalk_status remember(gridwalk_status status, std::string_view message) noexcept {
  last_message[message.copy(last_message.data(), last_message.size() - 1)] = '\0';
  return status;
}

}  // namespace

gridwalk_status status_of_exception() noexcept {
  try {
    throw;
  } catch (const Refusal& refusal) {
    return remember(refusal.status, refusal.message);
  } catch (const Error& error) {
    return remember(gridwalk_bad_argument, error.what());
  } catch (const std::bad_alloc&) {
    return remember(gridwalk_out_of_memory, "out of memory.");
  } catch (const std::exception& error) {
    return remember(gridwalk_failed, error.what());
  } catch (...) {
    return remember(gridwalk_failed, "a callback threw an exception.");
  }
}

void refuse_null(const char* name) { throw Error(std::string(name) + " is null."); }

void check_room(const void* buffer, std::size_t capacity, std::size_t needed) {
  if (capacity < needed) throw Refusal{gridwalk_buffer_too_small, "the buffer is too small for the answer."};
  if (buffer == nullptr && needed > 0) refuse_null("the buffer");
}

}  // namespace gridwalk::c

const char* gridwalk_message() { return gridwalk::c::last_message.data(); }

const char* gridwalk_version() { return GRIDWALK_VERSION; }
