#include "formats/pictures/mask.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "core/layers.hpp"

namespace gridwalk::detail {
namespace {

/// The first column from `x` whose cell is `open`, or the width.
int next_cell(const Grid& mask, int y, int x, bool open) {
  const std::uint64_t* row = GridBits::row(mask, y);
  for (; x < mask.width(); x = (x | 63) + 1) {
    const std::uint64_t word = (open ? row[x / 64] : ~row[x / 64]) >> (x % 64);
    if (word != 0) return std::min(mask.width(), x + std::countr_zero(word));
  }
  return mask.width();
}

void merge_row(Grid& mask, int into, int from) {
  std::uint64_t* target = GridBits::fill_row(mask, into);
  const std::uint64_t* source = GridBits::row(mask, from);
  for (std::size_t i = 0; i < GridBits::stride(mask); ++i) target[i] |= source[i];
}

/// For each run, the first run of its patch.
std::vector<std::uint32_t> leaders_of(const std::vector<PixelRun>& runs, int reach) {
  std::vector<std::uint32_t> leader(runs.size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](std::uint32_t run) {
    while (leader[run] != run) run = leader[run] = leader[leader[run]];
    return run;
  };
  std::uint32_t above = 0;
  for (std::uint32_t i = 0; i < runs.size(); ++i) {
    const PixelRun run = runs[i];
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].end + reach <= run.first))
      ++above;
    for (std::uint32_t j = above; runs[j].y < run.y && runs[j].first < run.end + reach; ++j) {
      const std::uint32_t a = root(i);
      const std::uint32_t b = root(j);
      leader[std::max(a, b)] = std::min(a, b);
    }
  }
  for (std::uint32_t& first : leader) first = leader[first];
  return leader;
}

}  // namespace

void append_runs(const Grid& mask, int y, std::vector<PixelRun>& runs) {
  for (int x = next_cell(mask, y, 0, true); x < mask.width(); x = next_cell(mask, y, runs.back().end, true))
    runs.push_back({y, x, next_cell(mask, y, x, false)});
}

std::vector<PixelRun> runs_of(const Grid& mask) {
  std::vector<PixelRun> runs;
  for (int y = 0; y < mask.height(); ++y) append_runs(mask, y, runs);
  return runs;
}

std::int64_t area_of(const Grid& mask) {
  const std::uint64_t* words = GridBits::row(mask, 0);
  std::int64_t area = 0;
  for (std::size_t i = 0; i < GridBits::stride(mask) * mask.height(); ++i) area += std::popcount(words[i]);
  return area;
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

Grid complement(const Grid& mask) { return difference(Grid(mask.width(), mask.height()), mask); }

Grid difference(const Grid& a, const Grid& b) {
  Grid rest = a;
  std::uint64_t* kept = GridBits::fill_row(rest, 0);
  const std::uint64_t* taken = GridBits::row(b, 0);
  for (std::size_t i = 0; i < GridBits::stride(a) * a.height(); ++i) kept[i] &= ~taken[i];
  return rest;
}

Grid dilated(const Grid& mask, int radius) {
  Grid wide(mask.width(), mask.height(), false);
  for (const PixelRun run : runs_of(mask))
    fill_run(wide, {run.y, run.first - radius, run.end + radius}, true);
  // Each round, every row takes in what its neighbour `step` away has gathered, so its reach doubles.
  for (int reach = 0; reach < radius;) {
    const int step = std::min(reach + 1, radius - reach);
    for (int y = 0; y + step < mask.height(); ++y) merge_row(wide, y, y + step);
    for (int y = mask.height() - 1; y >= step; --y) merge_row(wide, y, y - step);
    reach += step;
  }
  return wide;
}

Grid thick_parts(const Grid& mask, int radius) {
  const Grid beyond = complement(bordered(mask, 1));
  return dilated(complement(bordered(dilated(beyond, radius), -1)), radius);
}

Grid bordered(const Grid& mask, int border) {
  Grid moved(mask.width() + 2 * border, mask.height() + 2 * border, false);
  for (const PixelRun run : runs_of(mask))
    fill_run(moved, {run.y + border, run.first + border, run.end + border}, true);
  return moved;
}

std::vector<Cell> Patch::cells() const {
  std::vector<Cell> all;
  for (const PixelRun run : runs) {
    for (int x = run.first; x < run.end; ++x) all.push_back({x, run.y});
  }
  return all;
}

void Patch::fill(Grid& mask, bool open) const {
  for (const PixelRun run : runs) fill_run(mask, run, open);
}

std::vector<Patch> patches_of(const Grid& mask, Touch touch, std::int64_t least_area) {
  const std::vector<PixelRun> runs = runs_of(mask);
  const std::vector<std::uint32_t> leader = leaders_of(runs, touch == Touch::corners ? 1 : 0);
  std::vector<std::uint32_t> area(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) area[leader[i]] += runs[i].end - runs[i].first;
  std::vector<Patch> patches;
  std::vector<std::uint32_t> slot(runs.size());
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const PixelRun run = runs[i];
    if (area[leader[i]] < least_area) continue;
    if (leader[i] == i) {
      slot[i] = patches.size();
      patches.push_back({.area = area[i], .least = {run.first, run.y}});
    }
    Patch& patch = patches[slot[leader[i]]];
    patch.runs.push_back(run);
    patch.least.x = std::min(patch.least.x, run.first);
    patch.most = {std::max(patch.most.x, run.end - 1), run.y};
  }
  return patches;
}

double distance_between(Cell a, Cell b) { return std::hypot(a.x - b.x, a.y - b.y); }

Cell middle_of(const std::vector<Cell>& cells) {
  double x = 0;
  double y = 0;
  for (const Cell cell : cells) x += cell.x, y += cell.y;
  const auto count = static_cast<double>(cells.size());
  const auto away = [x = x / count, y = y / count](Cell cell) {
    return (cell.x - x) * (cell.x - x) + (cell.y - y) * (cell.y - y);
  };
  return *std::min_element(cells.begin(), cells.end(), [&](Cell a, Cell b) { return away(a) < away(b); });
}

}  // namespace gridwalk::detail
