#include "search/jump/fringe_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"
#include "core/machine/initial_capacity.hpp"
#include "search/jump/fringe_moves.hpp"

namespace gridwalk::detail {
namespace fringe {
namespace {

using Outcome = FringeSearch::Outcome;
using Lists = FringeSearch::Lists;

constexpr std::size_t lanes = std::tuple_size_v<Lanes>;
constexpr std::uint32_t most_detour = 49'000 * straight;
static_assert(FringeSearch::longest_side <= 1 << x_bits);

GRIDWALK_INLINE std::uint32_t estimate(int dx, int dy) {
  const int across = std::abs(dx);
  const int down = std::abs(dy);
  return static_cast<std::uint32_t>(across + down) * straight -
         static_cast<std::uint32_t>(std::min(across, down)) * (2 * straight - diagonal);
}

/// A small step wastes least on the last round. A large one makes long waves, in which some cells are
/// visited twice.
std::uint32_t next_threshold(std::uint32_t threshold) {
  return threshold + std::min(straight / 4 + threshold / 16, 8 * straight);
}

template <class Item>
GRIDWALK_INLINE Item* room_for(std::vector<Item>& list, std::size_t count) {
  if (list.size() < count) [[unlikely]]
    list.resize(count + count / 2);
  return list.data();
}

/// Each loop writes an entry whether or not it is wanted, and then counts it only if it is.
class Query {
 public:
  Query(const Terrain& terrain, const Successors& successors, Lists& lists, const RouteQuery& query)
      : terrain_(terrain), successors_(successors), lists_(lists), query_(query) {}

  GRIDWALK_INLINE Outcome search() {
    const Cell from = query_.from.front();
    const Cell goal = query_.to.front();
    const std::uint32_t direct = estimate(from.x - goal.x, from.y - goal.y);
    // The two weights are within a part in 2³² of their true ratio.
    const double spare = query_.limit * straight * (1 + 0x1p-30) - direct;
    const CellIndex start = terrain_.index_of(from);
    room_for(lists_.log, 1)[lists_.logged++] = start;
    lists_.labels[start] = ~0U;
    std::size_t count = next_wave(1).add(0, 0 - direct, place_of(from), terrain_.ways[start]);

    std::size_t next_probe = Probe::first_work;
    for (std::uint32_t threshold = next_threshold(0);; count = resume(threshold)) {
      while (count > 0) count = advance(count, threshold);
      if (~lists_.labels[terrain_.index_of(goal)] < threshold) return Outcome::found;
      if (later_count_ == 0 || threshold > spare) return Outcome::no_route;
      if (threshold > most_detour) return Outcome::too_winding;
      // Sixteen entries take about as long as another search's node.
      if (const std::size_t work = lists_.logged / 16; work >= next_probe && query_.probe != nullptr) {
        if (query_.probe->proves_apart(work)) return Outcome::no_route;
        next_probe = 2 * work;
      }
      threshold = next_threshold(threshold);
    }
  }

 private:
  struct WaveWriter {
    std::uint32_t* lengths;
    std::uint32_t* places;

    /// Writes from `at` on the entries that `ways` lead to, and says how many they are.
    GRIDWALK_INLINE std::size_t add(std::size_t at, std::uint32_t length, std::uint32_t place,
                                    unsigned ways) const {
      write(lengths + at, steps_of[ways].lengths, length);
      write(places + at, steps_of[ways].places, place & ~way_mask);
      return static_cast<std::size_t>(std::popcount(ways));
    }

    GRIDWALK_INLINE static void write(std::uint32_t* out, const Lanes& steps, std::uint32_t base) {
      using Vector GRIDWALK_VECTOR(sizeof(Lanes)) = std::uint32_t;
      for (std::size_t lane = 0; lane < lanes; lane += sizeof(Vector) / sizeof(base)) {
        Vector sums;
        std::memcpy(&sums, &steps[lane], sizeof sums);
        sums += base;
        std::memcpy(out + lane, &sums, sizeof sums);
      }
    }
  };

  /// Turns to the other wave, with room for the successors of so many entries.
  GRIDWALK_INLINE WaveWriter next_wave(std::size_t parents) {
    Lists::Wave& wave = lists_.waves[side_ ^= 1];
    const std::size_t most = 5 * parents + 2 * lanes;
    return {room_for(wave.lengths, most), room_for(wave.places, most)};
  }

  /// Works out the cell and the detour of each entry, some way past the last.
  GRIDWALK_INLINE void locate(const Lists::Wave& wave, std::size_t count, CellIndex* cells,
                              std::uint32_t* detours) const {
    using Vector GRIDWALK_VECTOR(sizeof(Lanes)) = std::uint32_t;
    const Cell goal = query_.to.front();
    const auto goal_x = static_cast<std::uint32_t>(goal.x);
    const auto goal_y = static_cast<std::uint32_t>(goal.y);
    const auto width = static_cast<std::uint32_t>(terrain_.width);
    const std::uint32_t* const lengths = wave.lengths.data();
    const std::uint32_t* const places = wave.places.data();
    for (std::size_t i = 0; i < count; i += sizeof(Vector) / sizeof(width)) {
      Vector place;
      Vector detour;
      std::memcpy(&place, places + i, sizeof place);
      std::memcpy(&detour, lengths + i, sizeof detour);
      const Vector x = place >> way_bits & ((1U << x_bits) - 1);
      const Vector y = place >> (way_bits + x_bits);
      // Of a difference and its negative, one has wrapped round to a huge number.
      const Vector across = x - goal_x < goal_x - x ? x - goal_x : goal_x - x;
      const Vector down = y - goal_y < goal_y - y ? y - goal_y : goal_y - y;
      detour += (across + down) * straight - (across < down ? across : down) * (2 * straight - diagonal);
      const Vector cell = y * width + x;
      std::memcpy(cells + i, &cell, sizeof cell);
      std::memcpy(detours + i, &detour, sizeof detour);
    }
  }

  /// Labels the cells of a wave, and makes the next from those that it bettered. Gives that one's size.
  GRIDWALK_INLINE std::size_t advance(std::size_t count, std::uint32_t threshold) {
    const Lists::Wave& wave = lists_.waves[side_];
    CellIndex* const cells = room_for(lists_.log, lists_.logged + count + lanes) + lists_.logged;
    std::uint32_t* const detours = room_for(lists_.detours, count + lanes);
    std::uint32_t* const now = room_for(lists_.now, count);
    std::uint32_t* const put_off = room_for(lists_.put_off, count);
    locate(wave, count, cells, detours);
    lists_.logged += count;

    std::uint32_t* const labels = lists_.labels.data();
    std::size_t now_count = 0;
    std::size_t put_off_count = 0;
    for (std::size_t i = 0; i < count; ++i) {
      std::uint32_t& label = labels[cells[i]];
      const std::uint32_t old = label;
      const std::uint32_t offered = ~detours[i];
      label = std::max(old, offered);
      const std::size_t goes_on{offered > std::max(old, ~threshold)};
      now[now_count] = put_off[put_off_count] = static_cast<std::uint32_t>(i);
      now_count += goes_on;
      put_off_count += std::size_t{offered > old} - goes_on;
    }

    const std::uint32_t* const lengths = wave.lengths.data();
    const std::uint32_t* const places = wave.places.data();
    const std::uint8_t* const ways = terrain_.ways;
    const Successors& successors = successors_;
    const WaveWriter next = next_wave(now_count);
    std::size_t next_count = 0;
    for (const std::uint32_t i : std::span{now, now_count}) {
      next_count +=
          next.add(next_count, lengths[i], places[i], successors[ways[cells[i]]][places[i] & way_mask]);
    }
    Lists::Later* later = room_for(lists_.later, later_count_ + put_off_count) + later_count_;
    for (const std::uint32_t i : std::span{put_off, put_off_count})
      *later++ = {lengths[i], places[i], detours[i], cells[i]};
    later_count_ += put_off_count;
    return next_count;
  }

  /// Makes a wave from the entries that a new threshold lets through, and drops those since bettered.
  GRIDWALK_INLINE std::size_t resume(std::uint32_t threshold) {
    const WaveWriter next = next_wave(later_count_);
    const std::uint32_t* const labels = lists_.labels.data();
    const std::uint8_t* const ways = terrain_.ways;
    const Successors& successors = successors_;
    Lists::Later* const later = lists_.later.data();
    std::size_t count = 0;
    std::size_t kept = 0;
    for (const Lists::Later entry : std::span{later, later_count_}) {
      const std::size_t live{labels[entry.cell] == ~entry.detour};
      const std::size_t due = live & std::size_t{entry.detour < threshold};
      count += due * next.add(count, entry.length, entry.place,
                              successors[ways[entry.cell]][entry.place & way_mask]);
      later[kept] = entry;
      kept += live - due;
    }
    later_count_ = kept;
    return count;
  }

  const Terrain& terrain_;
  const Successors& successors_;
  Lists& lists_;
  const RouteQuery& query_;
  unsigned side_ = 0;
  std::size_t later_count_ = 0;
};

#ifdef GRIDWALK_HAS_AVX2
GRIDWALK_AVX2 Outcome search_with_avx2(Query query) { return query.search(); }
#endif

Outcome search(Query query) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return search_with_avx2(query);
#endif
  return query.search();
}

/// Walks back from the goal through cells whose labels fit, straight on wherever it can.
void retrace(const Terrain& terrain, const std::uint32_t* labels, Cell from, Cell goal,
             std::vector<Cell>& turns) {
  const auto length_to = [&](Cell cell, CellIndex index) {
    return std::int64_t{~labels[index]} - estimate(cell.x - goal.x, cell.y - goal.y);
  };
  Cell cell = goal;
  CellIndex index = terrain.index_of(goal);
  std::int64_t length = length_to(cell, index);
  const auto leads_back = [&](int way) {
    return (terrain.ways[index] >> way & 1) != 0 &&
           length_to(moved(cell, way), terrain.neighbour(index, way)) + (way < 4 ? straight : diagonal) ==
               length;
  };
  while (cell != from) {
    turns.push_back(cell);
    int way = 0;
    while (!leads_back(way)) ++way;
    do {
      cell = moved(cell, way);
      index = terrain.neighbour(index, way);
      length -= way < 4 ? straight : diagonal;
    } while (leads_back(way));
  }
  turns.push_back(from);
}

}  // namespace
}  // namespace fringe

void FringeSearch::catch_up() {
  terrain_ = graph_.terrain();
  if (cells_ == terrain_.cells()) return;
  cells_ = 0;
  lists_.labels = Zeroed<std::uint32_t>(terrain_.cells());
  lists_.log.reserve(initial_capacity(8 * terrain_.cells()));
  const std::size_t longest_wave =
      initial_capacity(64 * static_cast<std::size_t>(terrain_.width + terrain_.height));
  for (auto* list : {&lists_.waves[0].lengths, &lists_.waves[0].places, &lists_.waves[1].lengths,
                     &lists_.waves[1].places, &lists_.detours, &lists_.now, &lists_.put_off}) {
    list->reserve(longest_wave);
  }
  lists_.later.reserve(longest_wave / 4);
  cells_ = terrain_.cells();
}

FringeSearch::Outcome FringeSearch::trace(const RouteQuery& query, std::vector<Cell>& turns) {
  catch_up();
  struct Wipe {
    Lists& lists;
    ~Wipe() {
      std::uint32_t* const labels = lists.labels.data();
      for (const CellIndex cell : std::span{lists.log}.first(std::exchange(lists.logged, 0)))
        labels[cell] = 0;
    }
  };
  const Wipe wipe{lists_};
  const bool cuts_corners = graph_.rules().cut_corners != CutCorners::none;
  const Outcome outcome = fringe::search(
      {terrain_, cuts_corners ? fringe::successors_over_corners : fringe::successors_round_corners, lists_,
       query});
  if (outcome == Outcome::found)
    fringe::retrace(terrain_, lists_.labels.data(), query.from.front(), query.to.front(), turns);
  return outcome;
}

}  // namespace gridwalk::detail
