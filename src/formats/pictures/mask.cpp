#include "formats/pictures/mask.hpp"

#include <bit>
#include <cmath>
#include <numeric>
#include <span>

#include "core/breadth_first.hpp"
#include "core/layers.hpp"

namespace gridwalk::detail {
namespace {

std::span<std::uint64_t> words_of(Grid& mask) {
  return {GridBits::fill_row(mask, 0), GridBits::stride(mask) * mask.height()};
}

}  // namespace

void append_runs(const Grid& mask, int y, std::vector<PixelRun>& runs) {
  const std::uint64_t* row = GridBits::row(mask, y);
  bool open = false;
  for (int x = 0; x < mask.width(); x += 64, ++row) {
    for (std::uint64_t changes = *row ^ (*row << 1 | (open ? 1 : 0)); changes != 0; changes &= changes - 1) {
      if (open) runs.back().end = x + std::countr_zero(changes);
      if (!open) runs.push_back({y, x + std::countr_zero(changes), mask.width()});
      open = !open;
    }
  }
}

std::vector<PixelRun> runs_of(const Grid& mask) {
  std::vector<PixelRun> runs;
  for (int y = 0; y < mask.height(); ++y) append_runs(mask, y, runs);
  return runs;
}

std::int64_t area_of(const Grid& mask) {
  const std::uint64_t* words = GridBits::row(mask, 0);
  const auto add = [](std::int64_t sum, std::uint64_t word) { return sum + std::popcount(word); };
  return std::accumulate(words, words + GridBits::stride(mask) * mask.height(), std::int64_t{0}, add);
}

void fill_run(Grid& mask, PixelRun run, bool open) {
  if (run.y < 0 || run.y >= mask.height()) return;
  std::uint64_t* row = GridBits::fill_row(mask, run.y);
  const int end = std::min(run.end, mask.width());
  for (int x = std::max(run.first, 0); x < end; x = (x | 63) + 1) {
    const std::uint64_t bits = ~std::uint64_t{0} >> (64 - std::min(end - x, 64)) << (x % 64);
    row[x / 64] = open ? row[x / 64] | bits : row[x / 64] & ~bits;
  }
}

void fill_cells(Grid& mask, const std::vector<Cell>& cells, bool open) {
  for (const Cell cell : cells) fill_run(mask, {cell.y, cell.x, cell.x + 1}, open);
}

Grid complement(const Grid& mask) { return difference(Grid(mask.width(), mask.height()), mask); }

Grid difference(Grid a, const Grid& b) {
  const std::uint64_t* taken = GridBits::row(b, 0);
  for (std::uint64_t& word : words_of(a)) word &= ~*taken++;
  return a;
}

// Each round, every cell takes in what its neighbours `step` away have gathered, so its reach doubles.
Grid dilated(Grid mask, int radius) {
  const std::span<std::uint64_t> words = words_of(mask);
  const std::size_t stride = GridBits::stride(mask);
  const std::uint64_t last_word = ~std::uint64_t{0} >> (-mask.width() & 63);
  std::vector<std::uint64_t> row(stride + 2);
  for (int reach = 0, step = 0; reach < radius; reach += step) {
    step = std::min({reach + 1, radius - reach, 63});
    for (std::size_t first = 0; first < words.size(); first += stride) {
      std::copy_n(&words[first], stride, &row[1]);
      for (std::size_t i = 1; i <= stride; ++i)
        words[first + i - 1] |=
            row[i] << step | row[i] >> step | row[i - 1] >> (64 - step) | row[i + 1] << (64 - step);
      words[first + stride - 1] &= last_word;
    }
    const std::size_t apart = step * stride;
    for (std::size_t i = apart; i < words.size(); ++i) words[i - apart] |= words[i];
    for (std::size_t i = words.size(); i > apart; --i) words[i - 1] |= words[i - 1 - apart];
  }
  return mask;
}

Grid thick_parts(const Grid& mask, int radius) {
  Grid middles(mask.width(), mask.height(), false);
  for (int y = radius; y < mask.height() - radius; ++y)
    fill_run(middles, {y, radius, mask.width() - radius}, true);
  return dilated(difference(std::move(middles), dilated(complement(mask), radius)), radius);
}

Grid bordered(const Grid& mask, int border) {
  Grid moved(mask.width() + 2 * border, mask.height() + 2 * border, false);
  for (const PixelRun run : runs_of(mask))
    fill_run(moved, {run.y + border, run.first + border, run.end + border}, true);
  return moved;
}

std::vector<Cell> cells_of(const std::vector<PixelRun>& runs) {
  std::vector<Cell> all;
  for (const PixelRun run : runs) {
    for (int x = run.first; x < run.end; ++x) all.push_back({x, run.y});
  }
  return all;
}

BlobIndex::BlobIndex(const Grid& mask, Touch touch)
    : runs(runs_of(mask)), blobs(runs.size()), areas(runs.size()) {
  const int reach = touch == Touch::corners ? 1 : 0;
  for (std::uint32_t i = 0, above = 0; i < runs.size(); ++i) {
    const PixelRun run = runs[i];
    blobs[i] = i, areas[i] = run.end - run.first;
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end + reach <= run.first))
      ++above;
    for (std::uint32_t j = above; runs[j].y < run.y && runs[j].first < run.end + reach; ++j) join(i, j);
  }
  for (std::uint32_t& first : blobs) first = blobs[first];
}

std::uint32_t BlobIndex::join(std::uint32_t a, std::uint32_t b) {
  while (blobs[a] != a) a = blobs[a] = blobs[blobs[a]];
  while (blobs[b] != b) b = blobs[b] = blobs[blobs[b]];
  if (a == b) return 0;
  if (a > b) std::swap(a, b);
  const std::uint32_t smaller = std::min(areas[a], areas[b]);
  blobs[b] = a, areas[a] += std::exchange(areas[b], 0);
  return smaller;
}

std::optional<std::uint32_t> BlobIndex::at(Cell cell) const {
  const auto run = std::ranges::partition_point(
      runs, [&](PixelRun one) { return one.y < cell.y || (one.y == cell.y && one.end <= cell.x); });
  if (run == runs.end() || run->y != cell.y || run->first > cell.x) return std::nullopt;
  return blobs[run - runs.begin()];
}

std::vector<Blob> blobs_of(const Grid& mask, Touch touch, std::int64_t least_area) {
  const auto [runs, leader, area] = BlobIndex(mask, touch);
  std::vector<Blob> blobs;
  std::vector<std::uint32_t> slot(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const PixelRun run = runs[i];
    if (area[leader[i]] < least_area) continue;
    if (leader[i] == i) slot[i] = blobs.size(), blobs.emplace_back().area = area[i];
    Blob& blob = blobs[slot[leader[i]]];
    blob.runs.push_back(run);
    blob.cover({run.first, run.y}), blob.cover({run.end - 1, run.y});
  }
  return blobs;
}

double distance_between(Cell a, Cell b) { return std::sqrt(squared(a.x - b.x) + squared(a.y - b.y)); }

std::pair<double, double> mean_of(const std::vector<Cell>& cells) {
  double x = 0;
  double y = 0;
  for (const Cell cell : cells) x += cell.x, y += cell.y;
  return {x / static_cast<double>(cells.size()), y / static_cast<double>(cells.size())};
}

Cell middle_of(const std::vector<Cell>& cells) {
  const std::pair mean = mean_of(cells);
  const auto away = [&](Cell cell) { return squared(cell.x - mean.first) + squared(cell.y - mean.second); };
  return *std::ranges::min_element(cells, {}, away);
}

Cell nearest_to(Cell cell, const std::vector<Cell>& cells) {
  return std::ranges::min(cells, {}, [&](Cell other) { return distance_between(cell, other); });
}

std::vector<Cell> shortest_walk(const Grid& floor, Cell start, const std::vector<Cell>& goals) {
  Grid wanted(floor.width(), floor.height(), false);
  fill_cells(wanted, goals, true);
  constexpr int unseen = -1;
  std::vector<std::int8_t> ways(static_cast<std::size_t>(floor.width()) * floor.height(), unseen);
  const auto way_to = [&](Cell cell) { return &ways[std::int64_t{cell.y} * floor.width() + cell.x]; };
  const auto enter = [&](Cell cell, int way) {
    const bool fresh = floor.is_open(cell) && *way_to(cell) == unseen && cell != start;
    if (fresh) *way_to(cell) = static_cast<std::int8_t>(way);
    return fresh;
  };
  std::vector<Cell> walk{
      breadth_first(start, enter, [&](Cell cell, std::int64_t) { return !wanted.is_open(cell); })};
  if (!wanted.is_open(walk[0])) return {};
  while (walk.back() != start) walk.push_back(moved(walk.back(), *way_to(walk.back()), -1));
  return walk;
}

}  // namespace gridwalk::detail
