#pragma once

#include <cstddef>

namespace gridwalk::detail {

/// Asks for huge pages wherever a whole one fits in a block that is not yet touched. It is only a hint.
void prefer_huge_pages(void* block, std::size_t size);

}  // namespace gridwalk::detail
