#include "judge/windows/job.hpp"

#include <psapi.h>

#include <algorithm>
#include <array>

#include "gridwalk/error.hpp"

namespace gridwalk::cli {
namespace {

constexpr double seconds_a_tick = 1e-7;

void add_usage(HANDLE process, Job::Usage& usage) {
  FILETIME made{};
  FILETIME ended{};
  std::array<FILETIME, 2> times{};
  GetProcessTimes(process, &made, &ended, &times[0], &times[1]);
  for (const FILETIME time : times) {
    usage.cpu_seconds +=
        static_cast<double>(std::uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) * seconds_a_tick;
  }
  PROCESS_MEMORY_COUNTERS memory{};
  GetProcessMemoryInfo(process, &memory, sizeof memory);
  usage.memory_bytes += memory.PeakWorkingSetSize;
  ++usage.processes;
}

}  // namespace

Job::Job(int processes) : job_(CreateJobObjectW(nullptr, nullptr)) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
                                            (processes > 0 ? JOB_OBJECT_LIMIT_ACTIVE_PROCESS : 0);
  limits.BasicLimitInformation.ActiveProcessLimit = processes;
  if (!job_ ||
      SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits) == 0) {
    throw Error("cannot make a job object: " + last_error().message() + '.');
  }
}

bool Job::adopt(HANDLE process) const { return AssignProcessToJobObject(job_.get(), process) != 0; }

Job::Usage Job::measure(HANDLE first) const {
  // A JOBOBJECT_BASIC_PROCESS_ID_LIST with room in it.
  struct {
    DWORD assigned;
    DWORD listed;
    std::array<ULONG_PTR, 256> ids;
  } members{};
  QueryInformationJobObject(job_.get(), JobObjectBasicProcessIdList, &members, sizeof members, nullptr);
  Usage usage;
  add_usage(first, usage);
  for (DWORD i = 0; i < members.listed; ++i) {
    const auto id = static_cast<DWORD>(members.ids[i]);
    const Handle process(
        id == GetProcessId(first) ? nullptr : OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    if (process) add_usage(process.get(), usage);
  }
  // The job's own account has the processes that have ended too.
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  const auto ticks = static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart);
  usage.cpu_seconds = std::max(usage.cpu_seconds, ticks * seconds_a_tick);
  return usage;
}

void Job::end() const { TerminateJobObject(job_.get(), 1); }

}  // namespace gridwalk::cli
