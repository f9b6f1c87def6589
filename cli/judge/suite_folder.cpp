#include "judge/suite_folder.hpp"

#include <algorithm>
#include <filesystem>

#include "classroom/problem.hpp"
#include "core/message.hpp"
#include "output/console.hpp"
#include "output/output.hpp"

namespace gridwalk::cli {
namespace {

using detail::concat;

/// All numbers have the same count of digits, since judges run cases in the order of their names.
std::string path_of(const std::string& folder, std::size_t index, std::size_t count, const char* extension) {
  std::string name = concat(index + 1);
  name.insert(0, std::max<std::size_t>(concat(count).size(), 2) - name.size(), '0');
  return std::filesystem::path(folder) / (name + extension);
}

void refuse_to_replace(const detail::Suite& suite, const std::string& folder) {
  for (std::size_t i = 0; i < suite.size(); ++i) {
    const std::string input = path_of(folder, i, suite.size(), ".in");
    const std::string answer = path_of(folder, i, suite.size(), ".ans");
    std::error_code fault;
    const bool has_input = std::filesystem::exists(input, fault);
    if (has_input ? detail::read_input(input).bytes == suite[i].input
                  : !std::filesystem::exists(answer, fault))
      continue;
    throw Error({has_input ? input : answer},
                "a different case is here already. Remove it, or name another folder.");
  }
}

}  // namespace

void write_suite(detail::Exercise exercise, const detail::Suite& suite, const std::string& folder) {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) throw Error({folder}, concat("cannot make this folder: ", fault.message(), '.'));
  refuse_to_replace(suite, folder);

  Progress progress("writing cases");
  for (std::size_t i = 0; i < suite.size(); ++i) {
    progress.update(static_cast<double>(i) / static_cast<double>(suite.size()));
    const detail::Case test = suite[i];
    {
      Output input(path_of(folder, i, suite.size(), ".in"));
      input.write(test.input);
      input.finish();
    }
    Output answer(path_of(folder, i, suite.size(), ".ans"));
    detail::read_problem(exercise, {test.name, test.input})->write_answer(answer);
    answer.finish();
  }
  tell(concat("wrote ", detail::counted(static_cast<std::int64_t>(suite.size()), "case"), " to ", folder,
              '.'));
}

}  // namespace gridwalk::cli
