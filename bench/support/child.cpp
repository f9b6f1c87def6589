#include "support/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "gridwalk/error.hpp"

namespace gridwalk::bench {

Child::Child(const std::vector<std::string>& command, Output output) : name_(command.front()) {
  std::array<int, 2> ends{-1, -1};
  if (output == Output::discarded) {
    ends[1] = open("/dev/null", O_WRONLY | O_CLOEXEC);
  } else if (pipe2(ends.data(), O_CLOEXEC) == 0) {
    buffer_.resize(std::size_t{64} << 10);
  }
  std::vector<char*> words(command.size() + 1);
  for (std::size_t i = 0; i < command.size(); ++i) words[i] = const_cast<char*>(command[i].c_str());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  const bool started = posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO) == 0 &&
                       posix_spawn(&id_, words[0], &actions, nullptr, words.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (!started) {
    close(ends[0]);
    throw Error({name_}, "cannot start it. Build every target first.");
  }
  pipe_ = ends[0];
}

Child::Child(const std::function<void()>& work) : name_("a child process"), id_(fork()) {
  if (id_ < 0) throw Error({name_}, "cannot start it.");
  if (id_ > 0) return;
  try {
    work();
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

Child::~Child() {
  if (pipe_ >= 0) close(pipe_);
  if (id_ > 0) waitpid(id_, nullptr, 0);
}

std::string_view Child::read() {
  std::size_t size = 0;
  while (size < buffer_.size()) {
    const ssize_t got = ::read(pipe_, buffer_.data() + size, buffer_.size() - size);
    if (got <= 0) break;
    size += got;
  }
  return {buffer_.data(), size};
}

std::int64_t Child::finish() {
  while (!read().empty()) continue;
  int status = 0;
  rusage usage{};
  if (wait4(std::exchange(id_, -1), &status, 0, &usage) < 0 || status != 0)
    throw Error({name_}, "it failed.");
  return std::int64_t{usage.ru_maxrss} * 1024;
}

}  // namespace gridwalk::bench
