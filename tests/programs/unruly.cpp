// A program that misbehaves in the way that its first argument names.

#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <initializer_list>
#include <string_view>

namespace {

/// Ends by itself in the end, so that a failing test leaves nothing behind for long.
[[noreturn]] void hang() {
  std::signal(SIGTERM, SIG_IGN);
  sleep(60);
  _exit(0);
}

[[noreturn]] void flood(std::FILE* stream) {
  for (;;) std::fputs("################################################################\n", stream);
}

/// Takes a KiB of stack for each call, and never returns if `calls` is below 0.
[[gnu::noinline]] int recurse(int calls) {
  volatile char frame[1024];
  // With a constant place, Clang keeps only that byte.
  frame[calls & 1023] = 0;
  return calls == 0 ? 0 : recurse(calls - 1) + frame[calls & 1023];
}

void record(const char* path, pid_t process) {
  std::FILE* const file = std::fopen(path, "a");
  if (file == nullptr) std::abort();
  std::fprintf(file, "%d\n", process);
  std::fclose(file);
}

/// Starts one child in the same process group and one in a new session, both holding its output open, and
/// adds the numbers of all three processes to a file.
void leave_children(const char* path) {
  for (const bool escapes : {false, true}) {
    const pid_t child = fork();
    if (child == 0 && escapes) setsid();
    if (child == 0) hang();
    while (escapes && getsid(child) != child) usleep(100);
    record(path, child);
  }
  record(path, getpid());
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view fault = argc > 1 ? argv[1] : "";
  if (argc > 2) leave_children(argv[2]);
  if (fault == "crash") {
    std::fputs("last words\n", stderr);
    std::abort();
  }
  if (fault == "status") return 7;
  if (fault == "hang") hang();
  if (fault == "spin") {
    while (std::clock() < 60 * CLOCKS_PER_SEC) continue;
  }
  if (fault.starts_with("recurse")) return recurse(fault == "recurse" ? -1 : 30'000);
  if (fault == "bad-pointer") {
    std::signal(SIGSEGV, SIG_DFL);
    std::raise(SIGSEGV);
  }
  if (fault == "flood") flood(stdout);
  if (fault == "flood-errors") flood(stderr);
  if (fault == "escapes") std::puts("\x1b[2J\xff");
}
