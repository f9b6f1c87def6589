#include "formats/system/system.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace gridwalk::detail {

OpenFile::OpenFile(const std::string& path)
    : owned_(path != "-"), descriptor_(owned_ ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO) {
  if (descriptor_ < 0) throw std::system_error(errno, std::generic_category());
}

OpenFile::~OpenFile() {
  if (owned_) close(descriptor_);
}

std::uint64_t OpenFile::size() const {
  struct stat status{};
  const bool whole =
      fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) && lseek(descriptor_, 0, SEEK_CUR) == 0;
  return whole ? status.st_size : 0;
}

std::size_t OpenFile::read(std::span<char> room) const {
  for (;;) {
    const ssize_t got = ::read(descriptor_, room.data(), room.size());
    if (got >= 0) return got;
    if (errno != EINTR) throw std::system_error(errno, std::generic_category());
  }
}

std::shared_ptr<const char> OpenFile::map(std::size_t size) const {
  int flags = MAP_PRIVATE;
#ifdef MAP_POPULATE
  flags |= MAP_POPULATE;
#endif
  void* const address = mmap(nullptr, size, PROT_READ, flags, descriptor_, 0);
  if (address == MAP_FAILED && errno == ENOMEM) throw std::system_error(errno, std::generic_category());
  if (address == MAP_FAILED) return nullptr;
  return {static_cast<char*>(address), [size](char* at) { munmap(at, size); }};
}

std::optional<Recoded> recode(std::string_view bytes, const std::string& encoding) {
  std::string text(4 * bytes.size(), '\0');
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  char* from = const_cast<char*>(bytes.data());
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  if (unread > 0) iconv(converter, &from, &unread, &to, &room);
  // This gives up a last letter that was held back in case an accent followed.
  iconv(converter, nullptr, nullptr, &to, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return Recoded{std::move(text), unread == 0};
}

}  // namespace gridwalk::detail
