#include "judge/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <memory>
#include <optional>

#include "core/message.hpp"
#include "judge/supervisor.hpp"
#include "output/descriptor.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;

constexpr std::size_t errors_kept = 2000;

[[noreturn]] void fail(std::string_view what) {
  throw Error(concat("cannot ", what, ": ", std::strerror(errno), '.'));
}

/// A copy of a descriptor that is clear of the standard streams, and that a program does not inherit.
Descriptor private_copy(int number) {
  const int copy = fcntl(number, F_DUPFD_CLOEXEC, 3);
  if (copy < 0) fail("open a file");
  return Descriptor(copy);
}

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

Channel open_channel(bool two_way) {
  std::array<int, 2> ends{};
  if ((two_way ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) : pipe(ends.data())) != 0)
    fail("make a pipe");
  const Channel inherited{Descriptor(ends[0]), Descriptor(ends[1])};
  return {private_copy(inherited.ours.number()), private_copy(inherited.theirs.number())};
}

/// A file with no name. Contest judges give a file too, and a program that never reads it holds nothing up.
Descriptor file_of(std::string_view bytes) {
  const auto close_file = [](std::FILE* open_file) { std::fclose(open_file); };
  const std::unique_ptr<std::FILE, decltype(close_file)> file(std::tmpfile(), close_file);
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0 || std::fseek(file.get(), 0, SEEK_SET) != 0) {
    fail("write the program's input to a temporary file");
  }
  return private_copy(fileno(file.get()));
}

/// Adds what has arrived to `text`, and closes `source` at its end.
void receive(Descriptor& source, std::string& text) {
  std::array<char, std::size_t{64} << 10> piece;
  const ssize_t got = read(source.number(), piece.data(), piece.size());
  if (got > 0) text.append(piece.data(), got);
  if (got == 0 || (got < 0 && errno != EINTR)) source.close();
}

/// A program under way, with its supervisor.
class Process {
 public:
  Process(const std::vector<std::string>& command, const Descriptor& input) : supervisor_(fork()) {
    if (supervisor_ < 0) fail("start a process");
    for (Channel* const channel : {&output_, &errors_, &leash_})
      (supervisor_ == 0 ? channel->ours : channel->theirs).close();
    if (supervisor_ > 0) return;
    keep(command, {input.number(), output_.theirs.number(), errors_.theirs.number()}, leash_.theirs.number());
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  ~Process() {
    leash_.ours.close();
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  /// Gathers the program's output until it has ended or passed a limit.
  Run watch(Limits limits) {
    const auto start = std::chrono::steady_clock::now();
    Run run;
    while (output_.ours.number() >= 0 || errors_.ours.number() >= 0 || leash_.ours.number() >= 0) {
      // Once time is up, what has arrived already still counts: the wait may have been ours and not the
      // program's.
      const bool late = run.seconds >= limits.seconds;
      const bool heard = gather(run, late ? 0 : limits.seconds - run.seconds);
      run.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
      if (late && report_.empty()) run.end = Run::End::out_of_time;
      if (run.output.size() > limits.output_bytes) run.end = Run::End::too_much_output;
      if (run.end != Run::End::exited || (late && !heard)) break;
    }
    return run;
  }

  /// Empty if the supervisor was killed.
  [[nodiscard]] std::optional<SupervisorReport> report() const {
    if (report_.size() != sizeof(SupervisorReport)) return std::nullopt;
    SupervisorReport report;
    std::memcpy(&report, report_.data(), sizeof report);
    return report;
  }

 private:
  /// False if nothing came within `seconds`.
  bool gather(Run& run, double seconds) {
    std::array<pollfd, 3> sources{{{output_.ours.number(), POLLIN, 0},
                                   {errors_.ours.number(), POLLIN, 0},
                                   {leash_.ours.number(), POLLIN, 0}}};
    const int ready = poll(sources.data(), sources.size(), static_cast<int>(std::ceil(seconds * 1000)));
    if (sources[0].revents != 0) receive(output_.ours, run.output);
    if (sources[1].revents != 0) receive(errors_.ours, run.errors);
    if (sources[2].revents != 0) receive(leash_.ours, report_);
    run.errors.erase(0, run.errors.size() - std::min(run.errors.size(), errors_kept));
    return ready != 0;
  }

  Channel output_ = open_channel(false);
  Channel errors_ = open_channel(false);
  Channel leash_ = open_channel(true);
  pid_t supervisor_;
  std::string report_;
};

[[noreturn]] void fail_to_start(const std::string& program, int fault) {
  std::string advice;
  if (fault == ENOENT && program.find('/') == std::string::npos && access(program.c_str(), F_OK) == 0) {
    advice = concat(" For the file in this folder, write ./", program, '.');
  } else if (fault == ENOENT && program.find(' ') != std::string::npos) {
    advice = " No shell is used, so give the program and each argument as separate words.";
  } else if (fault == EACCES || fault == ENOEXEC) {
    advice = " Compile it first, or name its interpreter: -- python3 FILE.";
  }
  throw Error({program}, concat("cannot run it: ", std::strerror(fault), '.', advice));
}

}  // namespace

Run run_process(const std::vector<std::string>& command, std::string_view input, Limits limits) {
  Process process(command, file_of(input));
  Run run = process.watch(limits);
  if (run.end != Run::End::exited) return run;
  const std::optional<SupervisorReport> report = process.report();
  if (!report) throw Error({command[0]}, "the process that watched it was killed.");
  if (report->start_error != 0) fail_to_start(command[0], report->start_error);
  if (WIFSIGNALED(report->status)) run.end = Run::End::signalled;
  run.code = WIFSIGNALED(report->status) ? WTERMSIG(report->status) : WEXITSTATUS(report->status);
  return run;
}

}  // namespace gridwalk::cli
