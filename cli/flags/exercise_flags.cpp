#include "flags/exercise_flags.hpp"

#include <charconv>
#include <limits>
#include <utility>

#include "core/bounds.hpp"
#include "core/message.hpp"
#include "formats/text/number.hpp"
#include "output/console.hpp"

namespace gridwalk::cli {

using detail::concat;
using detail::Exercise;
using detail::quote;

void declare_exercise(Flags& flags, Exercise& exercise) {
  flags
      .choice("EXERCISE", "forecast, trail or maze.", exercise,
              {{"forecast", Exercise::forecast}, {"trail", Exercise::trail}, {"maze", Exercise::maze}})
      .required();
}

void declare_size(Flags& flags, std::string help, std::optional<detail::Size>& size) {
  flags.add("--size", "WxH", std::move(help), [&size](const std::string& word) {
    const std::size_t cross = word.find_first_of("xX");
    const auto width = detail::to_integer(word.substr(0, cross));
    const auto height = detail::to_integer(cross == std::string::npos ? "" : word.substr(cross + 1));
    if (!width || !height) throw Error(quote(word) + " is not a size. A size is WxH, such as 21x11.");
    detail::check_size(*width, *height);
    size = {static_cast<int>(*width), static_cast<int>(*height)};
  });
}

void declare_seed(Flags& flags, std::uint64_t& seed) {
  const auto take = [&seed](const std::string& word) {
    const char* const end = word.data() + word.size();
    if (const auto [stop, fault] = std::from_chars(word.data(), end, seed);
        stop == end && fault == std::errc{})
      return;
    throw Error(concat(quote(word), " is not a whole number from 0 to ",
                       std::numeric_limits<std::uint64_t>::max(), '.'));
  };
  flags.add("--seed", "N",
            "A seed gives the same bytes on every machine and in every release. The default is 1.", take);
}

void declare_cases(Flags& flags, std::string help, std::optional<int>& cases) {
  flags.add("--cases", "N", std::move(help),
            [&cases](const std::string& word) { cases = static_cast<int>(parse_integer(word, 0, 100'000)); });
}

void warn_if_oversize(Exercise exercise, detail::Size size) {
  if (exercise != Exercise::forecast || size.fits(detail::largest_forecast)) return;
  warn(concat("the forecast exercise stops at ", detail::largest_forecast.width, 'x',
              detail::largest_forecast.height, ", so a right answer to it need not handle ", size.width, 'x',
              size.height, '.'));
}

}  // namespace gridwalk::cli
