#include "search/regions/regions.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/machine/initial_capacity.hpp"
#include "search/graph/move_set.hpp"

namespace gridwalk::detail {
namespace {

std::size_t words_in(const Grid& grid) { return GridBits::stride(grid) * grid.height(); }

}  // namespace

Regions::Regions(const Floor& floor)
    : floor_(floor),
      seen_(floor.history().revision()),
      flood_(floor),
      capacity_(1024 + 2 * words_in(floor.grid())),
      first_patch_(words_in(floor.grid())) {
  patches_.reserve(initial_capacity(2 * capacity_));
  standing_.reserve(initial_capacity(capacity_));
  forget_all();
}

void Regions::catch_up() {
  if (!floor_.history().replay(seen_, [this](Cell cell) { note_edit(cell); })) forget_all();
  seen_ = floor_.history().revision();
}

std::uint64_t Regions::cells_in(std::size_t word, std::span<const Id> regions) const {
  std::uint64_t cells = 0;
  for (std::uint32_t i = first_patch_[word]; i != 0; i = patches_[i].next) {
    if (std::binary_search(regions.begin(), regions.end(), patches_[i].region)) cells |= patches_[i].cells;
  }
  return cells;
}

void Regions::separate(std::span<const Cell> a, std::span<const Cell> b) {
  std::size_t budget = 64;
  while (!flood_.run(b, budget) && !flood_.run(a, budget)) budget *= 4;
  keep_flood();
}

std::optional<bool> Regions::try_separate(std::span<const Cell> a, std::span<const Cell> b,
                                          std::size_t budget) {
  if (!flood_.run(b, budget)) return std::nullopt;
  const auto met = [this](Cell cell) {
    const Cell at = floor_.on_grid(cell);
    return (flood_.cells_in(word_of(at)) >> at.x % 64 & 1) != 0;
  };
  if (std::ranges::any_of(a, met)) return false;
  keep_flood();
  return true;
}

void Regions::enclose(std::span<const Cell> cells) {
  flood_.run(cells, std::numeric_limits<std::size_t>::max());
  keep_flood();
}

std::size_t Regions::word_of(Cell grid_cell) const {
  return grid_cell.y * GridBits::stride(floor_.grid()) + grid_cell.x / 64;
}

Regions::Id Regions::at(Cell grid_cell) const {
  for (std::uint32_t i = first_patch_[word_of(grid_cell)]; i != 0; i = patches_[i].next) {
    if ((patches_[i].cells >> grid_cell.x % 64 & 1) != 0) return standing_[patches_[i].region];
  }
  return unknown;
}

void Regions::note_edit(Cell grid_cell) {
  const auto passable = [this](Cell cell) {
    return floor_.grid().is_open(cell) && (Flood::passable(floor_.rules(), cell.y) >> cell.x % 64 & 1) != 0;
  };
  if (!passable(grid_cell)) return;
  if (patches_.size() > 2 * capacity_) forget_all();
  std::array<Id, 8> around{};
  std::size_t count = 0;
  for (int way = 0; way < (Flood::squeezes(floor_.rules()) ? 8 : 4); ++way) {
    if (passable(moved(grid_cell, way))) around[count++] = at(moved(grid_cell, way));
  }
  const auto joined = std::span{around}.first(count);
  if (std::any_of(joined.begin(), joined.end(), [&](Id region) { return region != around[0]; })) {
    for (const Id region : joined) standing_[region] = unknown;
  }
  assign(word_of(grid_cell), std::uint64_t{1} << grid_cell.x % 64, standing_[around[0]]);
}

void Regions::keep_flood() {
  if (std::max(patches_.size(), standing_.size()) > capacity_) forget_all();
  const auto region = static_cast<Id>(standing_.size());
  standing_.push_back(region);
  for (const std::uint32_t word : flood_.words()) assign(word, flood_.cells_in(word), region);
}

/// Takes the cells from their old regions, and reuses a patch of the word if it can.
void Regions::assign(std::size_t word, std::uint64_t cells, Id region) {
  Patch* home = nullptr;
  for (std::uint32_t i = first_patch_[word]; i != 0; i = patches_[i].next) {
    Patch& patch = patches_[i];
    patch.cells = standing_[patch.region] == unknown ? 0 : patch.cells & ~cells;
    if (patch.region == region || (patch.cells == 0 && home == nullptr)) home = &patch;
  }
  if (region == unknown) return;
  if (home == nullptr) {
    home = &patches_.emplace_back(Patch{0, static_cast<std::uint32_t>(word), region, first_patch_[word]});
    first_patch_[word] = static_cast<std::uint32_t>(patches_.size() - 1);
  }
  home->cells |= cells;
  home->region = region;
}

void Regions::forget_all() {
  for (const Patch& patch : patches_) first_patch_[patch.word] = 0;
  patches_.assign(1, {});
  standing_.assign(1, unknown);
}

}  // namespace gridwalk::detail
