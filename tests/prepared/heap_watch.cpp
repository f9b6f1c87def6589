#include "prepared/heap_watch.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

struct Tally {
  std::size_t allocations = 0;
  std::ptrdiff_t bytes = 0;
  std::ptrdiff_t peak_bytes = 0;
};

thread_local Tally tally;

}  // namespace

namespace gridwalk::test {

HeapWatch::HeapWatch() { tally = {}; }
std::size_t HeapWatch::allocations() const { return tally.allocations; }
std::ptrdiff_t HeapWatch::bytes() const { return tally.bytes; }
std::ptrdiff_t HeapWatch::peak_bytes() const { return tally.peak_bytes; }

}  // namespace gridwalk::test

#ifdef GRIDWALK_SANITIZED

bool gridwalk::test::HeapWatch::works() { return false; }

#else

bool gridwalk::test::HeapWatch::works() { return true; }

namespace {

/// Goes before each block.
struct alignas(std::max_align_t) Header {
  std::ptrdiff_t size;
};

}  // namespace

void* operator new(std::size_t size) {
  auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
  if (header == nullptr) throw std::bad_alloc();
  header->size = static_cast<std::ptrdiff_t>(size);
  ++tally.allocations;
  tally.bytes += header->size;
  tally.peak_bytes = std::max(tally.peak_bytes, tally.bytes);
  return header + 1;
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  Header* header = static_cast<Header*>(block) - 1;
  tally.bytes -= header->size;
  std::free(header);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

#endif
