#include "flags/prepare_flags.hpp"

#include <chrono>
#include <cstddef>

#include "core/message.hpp"
#include "output/console.hpp"

namespace gridwalk::cli {
namespace {

constexpr double megabyte = 1 << 20;

Preparation prepare_with_progress(Router& router, PrepareOptions options) {
  Progress progress("preparing");
  options.progress = [&progress](double fraction) {
    progress.update(fraction);
    return true;
  };
  return router.prepare(options);
}

}  // namespace

void PrepareFlags::declare(Flags& flags) {
  flags.toggle("--prepare", "Index the map first, so that each query takes microseconds.", prepare_);
  flags.add("--memory", "MB", "The most memory for preparing (default 256). Implies --prepare.",
            [this](const std::string& word) { megabytes_ = parse_number(word, 0, 1e9); });
  flags.add("--work", "X", "The most work for preparing, as a multiple of the default. Implies --prepare.",
            [this](const std::string& word) { work_ = parse_number(word, 0, 1e9); });
}

double PrepareFlags::apply(Router& router) const {
  if (!wanted()) return 0;
  PrepareOptions options;
  if (megabytes_) options.memory = static_cast<std::size_t>(*megabytes_ * megabyte);
  if (work_) options.work = *work_;

  const auto began = std::chrono::steady_clock::now();
  const Preparation preparation = prepare_with_progress(router, options);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  tell(detail::concat("using ", preparation.method));
  return taken.count();
}

}  // namespace gridwalk::cli
