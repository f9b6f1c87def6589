#include "formats/sheet.hpp"

#include <cstdlib>

#include "core/utf8.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace gridwalk::detail;
  const Text text({"fuzz", {data, size}});
  const Sheet sheet = read_sheet(text);
  for (const std::string_view row : sheet.rows) {
    if (count_characters(row) > sheet.width) std::abort();
  }
  return 0;
} catch (const gridwalk::Error&) {
  return 0;
}
