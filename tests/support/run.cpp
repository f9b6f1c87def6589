#include "support/run.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <stdexcept>

#include "support/files.hpp"

namespace gridwalk::test {

std::string built(std::string_view program) { return GRIDWALK_BINARY_DIR "/" + std::string(program); }

Outcome run_program(const std::vector<std::string>& command, std::string_view input) {
  const Scratch scratch;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, scratch.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, 1, scratch.path("out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, scratch.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);
  pid_t child = 0;
  const int fault = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  if (fault != 0 || waitpid(child, &status, 0) < 0) throw std::runtime_error("cannot run " + command[0]);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(scratch.path("out")),
          read_file(scratch.path("err"))};
}

Outcome run(const std::vector<std::string>& arguments, std::string_view input) {
  std::vector<std::string> command{built("gridwalk")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run_program(command, input);
}

Outcome run_shell(const std::string& script, std::string_view input) {
  return run_program({"bash", "-c", "PATH=\"$0:$PATH\"\n" + script, built("")}, input);
}

std::string memory_cap() {
#ifdef GRIDWALK_SANITIZED
  return "";
#else
  return "ulimit -v 1000000\n";
#endif
}

}  // namespace gridwalk::test
