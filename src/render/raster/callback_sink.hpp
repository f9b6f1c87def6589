#pragma once

#include <cstddef>
#include <exception>

#include "core/sink.hpp"

namespace gridwalk::detail {

/// Lets a C library write to a sink. What the sink throws is held until the library has returned.
class CallbackSink {
 public:
  explicit CallbackSink(Sink& sink) : sink_(&sink) {}

  /// False once a write has failed.
  bool write(const unsigned char* bytes, std::size_t size) noexcept {
    try {
      if (sink_ != nullptr) sink_->write({reinterpret_cast<const char*>(bytes), size});
    } catch (...) {
      failure_ = std::current_exception();
      close();
    }
    return !failure_;
  }

  /// Drops all that is written from now on.
  void close() noexcept { sink_ = nullptr; }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  Sink* sink_;
  std::exception_ptr failure_;
};

}  // namespace gridwalk::detail
