#include "judge/posix/process_table.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/posix/descriptor.hpp"

namespace gridwalk::cli {
namespace {

struct ProcessStatus {
  pid_t parent = 0;
  bool runnable = false;
  int threads = 0;
  /// In clock ticks. The CPU time includes that of the children it has waited for.
  std::int64_t cpu_ticks = 0;
  std::int64_t start_tick = 0;
  std::int64_t resident_pages = 0;
};

/// 0 if `text` does not open with one.
std::int64_t leading_number(std::string_view text) {
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// Calls `visit` with each name in `folder` that is a number. Unlike `opendir`, it allocates nothing.
template <class Visit>
void for_each_number([[maybe_unused]] const char* folder, [[maybe_unused]] const Visit& visit) {
#ifdef __linux__
  const Descriptor listing(open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  alignas(dirent64) std::array<char, 8192 + sizeof(dirent64)> entries{};
  for (ssize_t size = 0; (size = getdents64(listing.number(), entries.data(), 8192)) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(entries.data() + offset);
      if (const std::int64_t number = leading_number(entry->d_name); number > 0)
        visit(static_cast<pid_t>(number));
      offset += entry->d_reclen;
    }
  }
#endif
}

using ProcText = std::array<char, 1024>;

std::string_view read_proc_file(const char* path, ProcText& bytes) {
  const Descriptor file(open(path, O_RDONLY | O_CLOEXEC));
  return {bytes.data(),
          static_cast<std::size_t>(std::max<ssize_t>(read(file.number(), bytes.data(), bytes.size()), 0))};
}

/// Of a whole process, or of one of its threads. The fields are numbered as in proc(5).
std::optional<ProcessStatus> status_of(pid_t process, pid_t thread = 0) {
  std::array<char, 64> path{};
  if (thread == 0) std::snprintf(path.data(), path.size(), "/proc/%d/stat", process);
  if (thread != 0) std::snprintf(path.data(), path.size(), "/proc/%d/task/%d/stat", process, thread);
  ProcText bytes;
  std::string_view line = read_proc_file(path.data(), bytes);
  // The line is "number (name) state parent ...", and the name may hold anything.
  if (line.find(") ") == std::string_view::npos) return std::nullopt;
  line.remove_prefix(line.rfind(") ") + 2);
  const bool runnable = line.starts_with('R');
  std::array<std::int64_t, 25> fields{};
  for (std::size_t field = 4; field < fields.size(); ++field) {
    line.remove_prefix(line.find(' ') + 1);
    fields[field] = leading_number(line);
  }
  return ProcessStatus{.parent = static_cast<pid_t>(fields[4]),
                       .runnable = runnable,
                       .threads = static_cast<int>(fields[20]),
                       .cpu_ticks = fields[14] + fields[15] + fields[16] + fields[17],
                       .start_tick = fields[22],
                       .resident_pages = fields[24]};
}

bool has_runnable_thread(pid_t process) {
  std::array<char, 64> folder{};
  std::snprintf(folder.data(), folder.size(), "/proc/%d/task", process);
  bool found = false;
  for_each_number(folder.data(), [&](pid_t thread) {
    found = found || status_of(process, thread).value_or(ProcessStatus{}).runnable;
  });
  return found;
}

}  // namespace

bool kill_children() noexcept {
  bool killed = false;
  for_each_number("/proc", [&, self = getpid()](pid_t process) {
    if (status_of(process).value_or(ProcessStatus{}).parent == self && kill(process, SIGKILL) == 0)
      killed = true;
  });
  return killed;
}

std::int64_t count_system_threads() {
  ProcText bytes;
  const std::string_view line = read_proc_file("/proc/loadavg", bytes);
  return leading_number(line.substr(line.find('/') + 1));
}

Usage Descendants::measure() {
  const auto ancestor = status_of(ancestor_);
  if (!ancestor) return {};
  std::unordered_set<pid_t> older;
  std::multimap<pid_t, std::pair<pid_t, ProcessStatus>> children;
  for_each_number("/proc", [&](pid_t process) {
    const auto status = older_.contains(process) ? ProcessStatus{.start_tick = -1} : status_of(process);
    if (status && status->start_tick < ancestor->start_tick) {
      older.insert(process);
    } else if (status) {
      children.emplace(status->parent, std::pair{process, *status});
    }
  });
  older_ = std::move(older);

  Usage usage{.runnable = ancestor->runnable};
  for (std::vector<pid_t> parents{ancestor_}; !parents.empty();) {
    const auto [first, last] = children.equal_range(parents.back());
    parents.pop_back();
    for (auto child = first; child != last; ++child) {
      const auto& [process, status] = child->second;
      parents.push_back(process);
      ++usage.processes;
      usage.runnable =
          usage.runnable || status.runnable || (status.threads > 1 && has_runnable_thread(process));
      usage.cpu_seconds += static_cast<double>(status.cpu_ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
      usage.memory_bytes += static_cast<std::uint64_t>(status.resident_pages * sysconf(_SC_PAGESIZE));
    }
    children.erase(first, last);
  }
  return usage;
}

}  // namespace gridwalk::cli
