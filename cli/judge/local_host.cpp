#include "judge/local_host.hpp"

#include <fstream>
#include <utility>

#include "judge/workers.hpp"

namespace gridwalk::cli {
namespace {

constexpr jobs::RunLimits compiler_limits{
    .cpu_seconds = 30, .memory_bytes = std::uint64_t{2} << 30, .processes = 32};

void write_sources(const jobs::BuildPlan& plan, const std::filesystem::path& folder) {
  for (const jobs::SourceFile& file : plan.files) {
    const std::filesystem::path path = folder / file.path;
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path, std::ios::binary) << file.text << std::flush))
      throw Error({path.string()}, "cannot write it.");
  }
  // Java 8 does not make it.
  if (plan.language == jobs::Language::java) std::filesystem::create_directory(folder / ".classes");
}

}  // namespace

LocalHost::LocalHost(bool sandboxed, int cores, std::uint64_t memory_bytes)
    : sandbox_(sandboxed, *root_), cores_(cores), memory_bytes_(memory_bytes) {}

std::filesystem::path LocalHost::new_folder() {
  std::filesystem::path folder = *root_ / jobs::concat(++folders_);
  std::filesystem::create_directory(folder);
  return folder;
}

void LocalHost::prepare(jobs::Language language, const std::string& submission) {
  if (toolchains_.contains(language)) return;
  try {
    const jobs::Build built =
        build(toolchains_.emplace(language, Toolchain(language, new_folder())).first->second.trial_plan());
    const jobs::ProgramRun run = built.program
                                     ? built.program("", {.cpu_seconds = 30, .memory_bytes = memory_bytes_})
                                     : built.compiler;
    if (run.succeeded()) return;
    if (run.end == jobs::ProgramRun::End::memory_limit)
      throw Error("even an empty program needs a larger --memory-limit.");
    const std::string said = run.errors + run.output;
    throw Error(jobs::concat("even an empty program fails",
                             sandbox_.why_not().empty() ? " in the sandbox" : "", " (",
                             said.substr(0, said.find('\n')), ")."));
  } catch (const Error& error) {
    throw Error({submission}, jobs::concat("cannot mark ", name_of(language), ": ", error.what(),
                                           " Put that right, or move this submission out."));
  }
}

jobs::Build LocalHost::build(const jobs::BuildPlan& plan) {
  const Toolchain& tools = toolchains_.at(plan.language);
  const std::filesystem::path folder = new_folder();
  write_sources(plan, folder);
  jobs::Build built{.compiler =
                        sandbox_.run({tools.compile(plan), folder, tools.folders()}, "", compiler_limits)};
  if (!built.compiler.succeeded()) return built;

  Confined start{tools.start(plan, folder, memory_bytes_), {}, tools.folders()};
  start.readable.push_back(folder);
  built.program = [this, start, prefix = (folder / "").string()](std::string_view input,
                                                                 const jobs::RunLimits& limits) {
    Confined confined = start;
    confined.folder = new_folder();
    take_core();
    jobs::ProgramRun run = sandbox_.run(confined, input, limits, lend_core);
    remove_folder(confined.folder);
    // A traceback names the copy, which means nothing to the student.
    std::string errors;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = run.errors.find(prefix, from)) != std::string::npos;
         from = at + prefix.size())
      errors.append(run.errors, from, at - from);
    run.errors = errors.append(run.errors, from);
    return run;
  };
  return built;
}

void LocalHost::for_each(std::size_t count, const std::function<void(std::size_t)>& task,
                         const jobs::Progress& progress) {
  run_on_cores(cores_, count, task, progress);
}

}  // namespace gridwalk::cli
