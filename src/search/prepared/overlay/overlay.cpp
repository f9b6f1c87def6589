#include "search/prepared/overlay/overlay.hpp"

#include <memory>

namespace gridwalk::detail {
namespace {

std::size_t room_for_tiles(TileId count) { return std::size_t{count} * sizeof(Tile) + alignof(Tile); }

std::span<Tile> tiles_in(const ZeroedBytes& storage, TileId count) {
  void* first = storage.data();
  std::size_t room = room_for_tiles(count);
  return {static_cast<Tile*>(std::align(alignof(Tile), count * sizeof(Tile), first, room)), count};
}

}  // namespace

std::uint64_t Overlay::bytes_for(const Partition& partition) {
  const std::uint64_t tiles = std::uint64_t{partition.tiles()} * sizeof(Tile);
  // Large blocks are rounded up to whole huge pages.
  const std::uint64_t rounding = tiles >= 1 << 20 ? 2 << 20 : 0;
  return sizeof(Overlay) + 256 + tiles + rounding +
         std::uint64_t{partition.tiles()} * PortLandmarks::bytes_per_tile;
}

Overlay::Overlay(const Terrain& terrain, const Partition& partition, WeightScale scale, Budget& budget)
    : partition_(partition),
      scale_(scale),
      storage_(room_for_tiles(partition.tiles())),
      tiles_(tiles_in(storage_, partition.tiles())),
      landmarks_(partition) {
  budget.begin_stage(0.75);
  for (TileId tile = 0; tile < partition_.tiles(); ++tile) {
    customize(terrain, tile, TileMoves::read(terrain, partition_, tile));
    budget.advance((tile + 1.0) / partition_.tiles());
    budget.work(work_per_tile);
  }
  budget.begin_stage(1);
  landmarks_.place(tiles_, &budget);
}

Overlay::Overlay(const Overlay& other)
    : partition_(other.partition_),
      scale_(other.scale_),
      storage_(room_for_tiles(partition_.tiles())),
      tiles_(tiles_in(storage_, partition_.tiles())),
      landmarks_(other.landmarks_),
      tiles_with_light_moves_(other.tiles_with_light_moves_),
      repairs_since_placing_(other.repairs_since_placing_),
      changed_(other.changed_) {
  std::copy(other.tiles_.begin(), other.tiles_.end(), tiles_.begin());
}

void Overlay::repair(const Terrain& terrain, std::span<const TileId> suspects) {
  if (!changed_.empty()) repairs_since_placing_ = tiles_.size();
  for (const TileId tile : suspects) {
    const TileMoves moves = TileMoves::read(terrain, partition_, tile);
    if (moves == tiles_[tile].moves) continue;
    changed_.push_back(tile);
    customize(terrain, tile, moves);
  }
  if (changed_.empty()) return;
  repairs_since_placing_ += changed_.size();
  if (repairs_since_placing_ < tiles_.size()) {
    landmarks_.repair(tiles_, changed_);
  } else {
    landmarks_.place(tiles_, nullptr);
    repairs_since_placing_ = 0;
  }
  changed_.clear();
}

void Overlay::customize(const Terrain& terrain, TileId tile, const TileMoves& moves) {
  Tile& target = tiles_[tile];
  tiles_with_light_moves_ -= target.has_light_moves ? 1 : 0;
  target.moves = moves;
  target.customize(terrain, scale_, partition_.extent(tile));
  tiles_with_light_moves_ += target.has_light_moves ? 1 : 0;
}

}  // namespace gridwalk::detail
