// Writes the man page and the shell completions into the folder that it is given, as part of the build.

#include <exception>

#include "manual/manual.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

int main(int argc, char** argv) try {
  using namespace gridwalk::cli;
  std::vector<Entry> entries;
  for (const CommandInfo& info : commands())
    info.make()->declare(entries.emplace_back(Entry{info, {}}).flags);
  for (const auto& [extension, write] : {std::pair{"1", &man_page},
                                         {"bash", bash_completions},
                                         {"zsh", zsh_completions},
                                         {"fish", fish_completions}}) {
    Output output(std::string(argc > 1 ? argv[1] : ".") + "/gridwalk." + extension);
    output.write(write(entries));
    output.finish();
  }
  return answered;
} catch (const std::exception& error) {
  gridwalk::cli::tell(error.what());
  return gridwalk::cli::failed;
}
