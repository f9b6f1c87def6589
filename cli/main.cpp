#include <algorithm>
#include <exception>
#include <new>

#include "commands/command.hpp"
#include "flags/help.hpp"
#include "flags/parse.hpp"
#include "flags/spelling.hpp"
#include "jobs/support.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

using Words = std::vector<std::string>;

int print(std::string_view text) {
  Output output;
  output.write(text);
  output.finish();
  return answered;
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

CommandInfo find_command(const std::string& name) {
  Words names;
  for (const CommandInfo& info : commands()) {
    if (info.name == name) return info;
    names.emplace_back(info.name);
  }
  throw Error(jobs::concat("there is no command ", jobs::quote(name), '.', suggestion(name, names),
                           " See gridwalk --help."));
}

/// Sets `failure` to the command's own status for a fault, once the command is known.
int run(Words words, int& failure) {
  if (words.empty()) {
    show_usage(overview());
    return failed;
  }
  if (words[0] == "--version" || words[0] == "-V") return print("gridwalk " GRIDWALK_VERSION "\n");
  if (asks_for_help(words[0]) || words[0] == "help") {
    if (words.size() == 1) return print(overview());
    words = {words[1], "--help"};
  }
  const CommandInfo info = find_command(words[0]);
  failure = info.failure;
  set_failure_status(failure);
  words.erase(words.begin());
  const std::unique_ptr<Command> command = info.make();
  Flags flags;
  command->declare(flags);
  if (std::any_of(words.begin(), std::find(words.begin(), words.end(), "--"), asks_for_help)) {
    return print(help(info, flags));
  }
  parse(info.name, flags, words);
  try {
    return command->run();
  } catch (const Error&) {
    // A fault in a file that has changed meanwhile says nothing of the file.
    check_inputs_unchanged();
    throw;
  }
}

}  // namespace
}  // namespace gridwalk::cli

int main(int argc, char** argv) {
  using namespace gridwalk::cli;
  int failure = failed;
  try {
    return run(start_up(argc, argv), failure);
  } catch (const ClosedPipe&) {
    return answered;
  } catch (const gridwalk::Error& error) {
    tell(describe(error, spell_flag));
  } catch (const std::bad_alloc&) {
    tell("out of memory.");
  } catch (const std::exception& error) {
    tell(error.what());
  }
  return failure;
}
