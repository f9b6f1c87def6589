#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/machine/zeroed.hpp"
#include "search/graph/terrain.hpp"

namespace gridwalk::detail {

/// The starts or the goals of a query, as a list without repeats and as a bit for each cell.
class CellSet {
 public:
  explicit CellSet(std::size_t cells) : bits_(cells / 64 + 1) { members_.reserve(64); }

  void assign(const Terrain& terrain, std::span<const Cell> cells) {
    for (const CellIndex index : members_) bits_[index / 64] = 0;
    members_.clear();
    for (const Cell cell : cells) {
      const CellIndex index = terrain.index_of(cell);
      if (contains(index)) continue;
      members_.push_back(index);
      bits_[index / 64] |= std::uint64_t{1} << index % 64;
    }
  }

  [[nodiscard]] bool contains(CellIndex index) const { return (bits_[index / 64] >> index % 64 & 1) != 0; }
  [[nodiscard]] std::span<const CellIndex> members() const { return members_; }

 private:
  Zeroed<std::uint64_t> bits_;
  std::vector<CellIndex> members_;
};

}  // namespace gridwalk::detail
