// Cells are taken in batches, through short loops that have almost no branch: drop the stale cells, make the
// offers, list the cells that gained, and queue them. A loop whose reads may miss the cache writes only to
// places known beforehand, so that the reads overlap. A value may be lowered after its cell was taken, and
// then it is taken again.

#include "search/fields/cost_spread.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "core/machine/bits.hpp"
#include "core/machine/compiler.hpp"
#include "search/fields/relax.hpp"
#include "search/weighted/cost_search.hpp"

namespace gridwalk::detail {
namespace {

/// The ways in each set, a byte each, and how many there are.
struct WayLists {
  std::array<std::uint64_t, 256> ways{};
  std::array<std::uint8_t, 256> counts{};
};

constexpr WayLists way_lists = [] {
  WayLists lists;
  for (unsigned set = 0; set < 256; ++set) {
    for (unsigned left = set; left != 0;) {
      lists.ways[set] |= static_cast<std::uint64_t>(take_way(left)) << 8 * lists.counts[set]++;
    }
  }
  return lists;
}();

class SpreadRun {
 public:
  SpreadRun(const Terrain& terrain, RoundQueue& queue, bool is_new, FieldDraft& draft)
      : work_{.terrain = terrain,
              .values = draft.values.data(),
              .hops = draft.record.hops.empty() ? nullptr : draft.record.hops.data(),
              .limit = draft.record.limit,
              .keeps_roundings = is_new},
        queue_(queue),
        draft_(draft) {
    for (int way = 0; way < 8; ++way) {
      offsets_[way] = static_cast<CellIndex>(terrain.offset(way));
    }
  }

  void push(CellIndex index) {
    const SpreadCell cell = work_.cell_at(index);
    queue_.push({&cell, 1});
  }

  /// False if it gave up after taking `budget` cells.
  bool run(std::size_t budget) {
    std::size_t taken = 0;
    bool overflowed = false;
    for (std::span<const SpreadCell> round; !(round = queue_.next_round()).empty();) {
      // An infinite value waits in the heap, and so comes first in its round.
      overflowed = overflowed || std::isinf(round.front().value);
      for (std::size_t first = 0; first < round.size(); first += batch_size) {
        const std::span<const SpreadCell> batch =
            drop_stale(round.subspan(first, std::min(batch_size, round.size() - first)));
        taken += batch.size();
        fetch_around(round.subspan(std::min(first + batch_size, round.size())));
        work_.offer_all(batch, gains_.data());
        queue_gains(batch);
        if (work_.terrain.crossings != nullptr) cross(batch);
      }
      if (taken > budget) return false;
      // Costs far below a bucket's width can make corrections outgrow the search itself.
      if (taken > 4096 + 2 * draft_.values.size()) queue_.be_exact();
    }
    if (overflowed) check_total(std::ranges::max(draft_.values));
    return true;
  }

 private:
  /// A byte holds a place in the batch and a way.
  static constexpr std::size_t batch_size = 32;

  /// Asks for all that the next batch of `cells` will touch. A whole front is too large for the nearer
  /// caches.
  void fetch_around(std::span<const SpreadCell> cells) const {
    const Relaxation work = work_;
    const std::size_t width = work.terrain.width;
    if (work.hops == nullptr) return;
    const double* const costs = work.terrain.costs != nullptr ? work.terrain.costs : work.values;
    for (const SpreadCell& cell : cells.first(std::min(batch_size, cells.size()))) {
      if (cell.index < width || cell.index + width >= draft_.values.size()) continue;
      prefetch(work.terrain.ways + cell.index);
      GRIDWALK_UNROLL
      for (std::size_t row = 0; row < 3; ++row) {
        const std::size_t at = cell.index + row * width - width;
        prefetch(work.values + at);
        prefetch(costs + at);
        prefetch(work.hops + at);
      }
    }
  }

  std::span<const SpreadCell> drop_stale(std::span<const SpreadCell> cells) {
    const double* const values = work_.values;
    std::array<std::uint8_t, batch_size> places{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      places[i] = static_cast<std::uint8_t>(count);
      count += std::size_t{!FieldDraft::improves(values[cells[i].index], cells[i].value)};
    }
    for (std::size_t i = 0; i < cells.size(); ++i) batch_[places[i]] = cells[i];
    return std::span{batch_}.first(count);
  }

  void queue_gains(std::span<const SpreadCell> batch) {
    const auto list = [&](std::size_t count, std::uint8_t Relaxation::Gains::* kind) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        const std::uint8_t ways = gains_[i].*kind;
        store_word(&moves_[count], way_lists.ways[ways] + 8 * i * each_byte);
        count += way_lists.counts[ways];
      }
      return count;
    };
    const std::size_t new_ways = list(0, &Relaxation::Gains::ways);
    const std::size_t count =
        work_.keeps_roundings ? list(new_ways, &Relaxation::Gains::roundings) : new_ways;

    const Relaxation work = work_;
    for (std::size_t i = 0; i < count; ++i)
      gained_[i] = work.cell_at(batch[moves_[i] / 8].index + offsets_[moves_[i] % 8]);
    std::uint8_t* const steps = draft_.steps.data();
    for (std::size_t i = 0; i < new_ways; ++i) steps[gained_[i].index] = step_back[moves_[i] % 8];
    queue_.push(std::span{gained_}.first(count));
  }

  void cross(std::span<const SpreadCell> batch) {
    for (const SpreadCell from : batch) {
      if (!work_.terrain.has_crossings(from.index)) continue;
      work_.terrain.for_each_crossing(from.index, [&](const Move& move) {
        const Relaxation::Gain gain = work_.offer(move.to, from.value + move.cost,
                                                  work_.terrain.summary->slack(from.value), from.steps);
        if (gain == Relaxation::Gain::way) draft_.lead_back(move.to, from.index, move.way);
        if (gain != Relaxation::Gain::none) push(move.to);
      });
    }
  }

  const Relaxation work_;
  RoundQueue& queue_;
  FieldDraft& draft_;
  /// What each way adds to an index.
  std::array<CellIndex, 8> offsets_{};
  std::array<SpreadCell, batch_size> batch_;
  std::array<Relaxation::Gains, batch_size> gains_;
  std::array<std::uint8_t, 8 * batch_size + 8> moves_{};
  std::array<SpreadCell, 8 * batch_size> gained_;
};

}  // namespace

void CostSpread::restart(const Terrain& terrain) {
  if (!queue_) queue_ = std::make_unique<RoundQueue>();
  queue_->restart(terrain.summary->typical());
}

void CostSpread::fill(const Terrain& terrain, FieldDraft& draft) {
  restart(terrain);
  SpreadRun run(terrain, *queue_, true, draft);
  for (const auto& [index, cost] : draft.record.sources) {
    if (cost > draft.record.limit) continue;
    draft.values[index] = cost;
    draft.record.hops[index] = 0;
    run.push(index);
  }
  run.run(std::numeric_limits<std::size_t>::max());
}

bool CostSpread::resume(const Terrain& terrain, std::span<const CellIndex> seeds, std::size_t budget,
                        FieldDraft& draft) {
  restart(terrain);
  SpreadRun run(terrain, *queue_, false, draft);
  for (const CellIndex index : seeds) run.push(index);
  return run.run(budget);
}

}  // namespace gridwalk::detail
