#include "formats/text/input.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "formats/arrays/npy.hpp"
#include "formats/pictures/image_reader.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/foreign.hpp"
#include "formats/wall_bits/wall_bits.hpp"

namespace gridwalk::detail {
namespace {

/// Four bytes for each cell of the largest map, and a little for its line ends.
constexpr std::int64_t max_bytes = 4 * max_cells + max_side;
/// Below this, reading is quicker than mapping.
constexpr std::size_t small_file = std::size_t{64} << 10;
constexpr std::size_t opening_bytes = 4096;

class File {
 public:
  File(const std::string& path, const InputOptions& options)
      : options_(options),
        name_(path == "-" ? "<stdin>" : path),
        owned_(path != "-"),
        descriptor_(owned_ ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO) {
    if (descriptor_ < 0) fail();
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() {
    if (owned_) close(descriptor_);
  }

  [[nodiscard]] Input load() const {
    struct stat status{};
    if (fstat(descriptor_, &status) != 0) fail();
    const auto size = static_cast<std::size_t>(status.st_size);
    if (!S_ISREG(status.st_mode) || size < small_file || lseek(descriptor_, 0, SEEK_CUR) != 0)
      return stream(0);
    std::array<char, opening_bytes> first{};
    const ssize_t got = pread(descriptor_, first.data(), first.size(), 0);
    if (got < 0) fail();
    check_opening({first.data(), static_cast<std::size_t>(got)});
    check_length(size);
    return options_.mapped ? map(size) : stream(size);
  }

 private:
  [[noreturn]] void fail() const {
    throw Error({name_}, concat("cannot read it: ", std::strerror(errno), '.'));
  }

  void check_opening(std::string_view bytes) const {
    refuse_foreign(name_, bytes.substr(0, opening_bytes));
    if (!options_.encoding.empty() || is_npy(bytes) || is_maz(bytes)) return;
    const std::size_t zero = bytes.substr(0, opening_bytes).find('\0');
    if (zero == std::string_view::npos || is_image(bytes) || wide_encoding(bytes) != nullptr) return;
    const std::string_view before = bytes.substr(0, zero);
    throw Error({name_, 1 + std::count(before.begin(), before.end(), '\n'),
                 static_cast<std::int64_t>(zero - before.rfind('\n'))},
                not_text(bytes));
  }

  void check_length(std::size_t size) const {
    if (size <= static_cast<std::size_t>(max_bytes)) return;
    throw Error({name_}, concat("the file is past the limit of ", max_bytes >> 30, " GiB."));
  }

  [[nodiscard]] Input map(std::size_t size) const {
    int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
    flags |= MAP_POPULATE;
#endif
    void* address = mmap(nullptr, size, PROT_READ, flags, descriptor_, 0);
    if (address == MAP_FAILED && errno == ENOMEM) {
      throw Error({name_}, concat("out of memory: the file alone needs ", ((size - 1) >> 20) + 1, " MiB."));
    }
    if (address == MAP_FAILED) return stream(size);
    return {
        name_, {static_cast<const char*>(address), size}, {address, [size](void* at) { munmap(at, size); }}};
  }

  /// `realloc` moves pages instead of copying them, so a long pipe costs its own size and no more.
  [[nodiscard]] Input stream(std::size_t expected) const {
    std::unique_ptr<char, decltype(&std::free)> bytes{nullptr, &std::free};
    std::size_t size = 0;
    std::size_t room = 0;
    for (;;) {
      if (size == room) {
        room += std::max({small_file, room / 4, room == 0 ? expected + 1 : 0});
        char* const old = bytes.release();
        char* const grown = static_cast<char*>(std::realloc(old, room));
        bytes.reset(grown != nullptr ? grown : old);
        if (grown == nullptr) throw std::bad_alloc();
      }
      const ssize_t got = read(descriptor_, bytes.get() + size, room - size);
      if (got < 0 && errno == EINTR) continue;
      if (got < 0) fail();
      if (size < opening_bytes && (got == 0 || size + got >= opening_bytes))
        check_opening({bytes.get(), size + got});
      if (got == 0) break;
      check_length(size += got);
    }
    const std::string_view view{bytes.get(), size};
    return {name_, view, std::move(bytes)};
  }

  const InputOptions& options_;
  std::string name_;
  bool owned_;
  int descriptor_;
};

}  // namespace

Input read_input(const std::string& path, const InputOptions& options) {
  if (path.find('\0') != std::string::npos) throw Error({path}, "a file's name cannot hold a zero byte.");
  Input input = File(path, options).load();
  input.encoding = options.encoding;
  return input;
}

}  // namespace gridwalk::detail
