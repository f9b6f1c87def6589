#include "core/machine/huge_pages.hpp"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace gridwalk::detail {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  if (std::align(huge_page, huge_page, block, size) != nullptr) {
    madvise(block, size / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
}

void prepare_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t size) {
#ifdef MADV_POPULATE_WRITE
  constexpr std::size_t page = 4096;
  if (size < 64 * page) return;
  prefer_huge_pages(block, size);
  std::align(page, page, block, size);
  madvise(block, size / page * page, MADV_POPULATE_WRITE);
#endif
}

}  // namespace gridwalk::detail
