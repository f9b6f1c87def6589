#include "flags/prepare_flags.hpp"

#include <cstddef>
#include <string>

namespace gridwalk::cli {

void declare_prepare(Flags& flags, std::optional<PrepareOptions>& budget) {
  const auto wanted = [&budget]() -> PrepareOptions& { return budget ? *budget : budget.emplace(); };
  flags.add("--prepare", "", "Index the map first, so that each query takes microseconds.",
            [wanted](const std::string&) { wanted(); });
  flags.add("--memory", "MB", "The most memory for preparing (default 256). Implies --prepare.",
            [wanted](const std::string& word) {
              constexpr double megabyte = 1 << 20;
              wanted().memory = static_cast<std::size_t>(parse_number(word, 0, 1e9) * megabyte);
            });
  flags.add("--work", "X", "The most work for preparing, as a multiple of the default. Implies --prepare.",
            [wanted](const std::string& word) { wanted().work = parse_number(word, 0, 1e9); });
}

}  // namespace gridwalk::cli
