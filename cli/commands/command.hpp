#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "flags/flags.hpp"

namespace gridwalk::cli {

/// Exit statuses. Bad usage, bad input and failed writes are thrown as `Error`, and end as `failed`.
inline constexpr int answered = 0;
inline constexpr int no_answer = 1;
inline constexpr int failed = 2;

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual void declare(Flags& flags) = 0;
  /// Does the job, once the flags are parsed, and returns the exit status.
  virtual int run() = 0;
};

struct CommandInfo {
  std::string_view name;
  /// One sentence, for the list of commands.
  std::string_view summary;
  /// Command lines for its help, one a line. The first also shows in the list of commands.
  std::string_view examples;
  std::unique_ptr<Command> (*make)();
  /// The exit status for a thrown error, where a protocol fixes another.
  int failure = failed;
};

template <class Kind>
std::unique_ptr<Command> make_command() {
  return std::make_unique<Kind>();
}

/// Each command's file defines one of these to put it on the command line.
struct Registration {
  explicit Registration(const CommandInfo& info) noexcept;
};

/// Every command, in the order of the help.
[[nodiscard]] std::vector<CommandInfo> commands();

}  // namespace gridwalk::cli
