#include "core/machine/zeroed.hpp"

#include <algorithm>
#include <new>

#include "core/machine/huge_pages.hpp"

namespace gridwalk::detail {

ZeroedBytes::ZeroedBytes(std::size_t size) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const bool large = size >= huge_page / 2;
  const std::size_t whole_pages = (size + huge_page - 1) / huge_page * huge_page;
  std::size_t room = large ? whole_pages + huge_page : std::max<std::size_t>(size, 1);
  block_.reset(std::calloc(room, 1));
  if (block_ == nullptr) throw std::bad_alloc();
  data_ = block_.get();
  if (!large) return;
  std::align(huge_page, whole_pages, data_, room);
  prefer_huge_pages(data_, whole_pages);
}

}  // namespace gridwalk::detail
