#pragma once

// The inner loops of an overlay, in a portable form and for AVX2. Both give the same results.

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/compass.hpp"
#include "core/machine/compiler.hpp"
#include "core/machine/cpu.hpp"
#include "search/prepared/overlay/tile.hpp"

#ifdef GRIDWALK_HAS_AVX2
#include <immintrin.h>
#endif

namespace gridwalk::detail {

/// In `relax` and `note_way_back`, `here` is a spot's weights among those of its tile, a lane for each root,
/// and `moves` weighs the move into it from each way.
struct PortableWeightKernels {
  /// Lowers the weights by way of the neighbours. True if any fell.
  template <int Ways, std::size_t Lanes>
  static bool relax(std::array<Weight, Lanes>* here, const Weight* moves) {
    bool fell = false;
    for (std::size_t lane = 0; lane < Lanes; ++lane) {
      Weight best = (*here)[lane];
      GRIDWALK_UNROLL
      for (int way = 0; way < Ways; ++way)
        best = std::min(best, here[spot_of(compass[way])][lane] + moves[way]);
      fell |= best != (*here)[lane];
      (*here)[lane] = best;
    }
    return fell;
  }

  /// Adds to `rows`, at `shift`, the first way that gives each weight, or 8 where that is `no_weight`.
  template <int Ways, std::size_t Lanes>
  static void note_way_back(const std::array<Weight, Lanes>* here, const Weight* moves, int shift,
                            std::array<std::uint64_t, Lanes>& rows) {
    for (std::size_t lane = 0; lane < Lanes; ++lane) {
      std::uint64_t back = 0;
      GRIDWALK_UNROLL
      for (int way = Ways - 1; way >= 0; --way) {
        back = here[spot_of(compass[way])][lane] + moves[way] == (*here)[lane] ? way : back;
      }
      rows[lane] |= ((*here)[lane] == no_weight ? 8 : back) << shift;
    }
  }

  /// Lowers each port's weight to `before` plus its entry of `row`.
  static void add_row(Weight* weights, Weight before, const Weight* row) {
    for (int port = 0; port < tile_ports; ++port) weights[port] = std::min(weights[port], before + row[port]);
  }

  /// A bit for each port of one side where `offers` beats `weights`.
  static unsigned improvements(const Weight* offers, const Weight* weights) {
    unsigned better = 0;
    for (int port = 0; port < tile_side; ++port) better |= unsigned{offers[port] < weights[port]} << port;
    return better;
  }

  /// The least offer plus estimate among those ports, or `no_weight` if that is less.
  static Weight least_key(const Weight* offers, const Weight* weights, const Weight* estimates) {
    Weight least = no_weight;
    for (int port = 0; port < tile_side; ++port) {
      least = std::min(least, offers[port] < weights[port] ? offers[port] + estimates[port] : no_weight);
    }
    return least;
  }

  /// Raises each port's estimate to the fall from its level to `goal`.
  static void raise(Weight* estimates, const Weight* levels, Weight goal) {
    for (int port = 0; port < tile_ports; ++port)
      estimates[port] = std::max(estimates[port], levels[port] - goal);
  }
};

#ifdef GRIDWALK_HAS_AVX2
struct Avx2WeightKernels {
  using Side = std::array<Weight, tile_side>;

  /// AVX2 has no minimum of 64-bit integers, but they are in the order of the doubles with their bits. The
  /// weights must be `normal_weight` or more. A sum that reads as NaN loses, as it should.
  template <int Ways>
  GRIDWALK_AVX2 static bool relax(Side* here, const Weight* moves) {
    __m256i changes = _mm256_setzero_si256();
    GRIDWALK_UNROLL
    for (int lane = 0; lane < tile_side; lane += 4) {
      const __m256i old = load(&(*here)[lane]);
      __m256d best = _mm256_castsi256_pd(old);
      GRIDWALK_UNROLL
      for (int way = 0; way < Ways; ++way)
        best = _mm256_min_pd(_mm256_castsi256_pd(offer(here, moves, way, lane)), best);
      changes = _mm256_or_si256(changes, _mm256_xor_si256(old, _mm256_castpd_si256(best)));
      store(&(*here)[lane], _mm256_castpd_si256(best));
    }
    return _mm256_testz_si256(changes, changes) == 0;
  }

  template <int Ways>
  GRIDWALK_AVX2 static void note_way_back(const Side* here, const Weight* moves, int shift,
                                          std::array<std::uint64_t, tile_side>& rows) {
    GRIDWALK_UNROLL
    for (int lane = 0; lane < tile_side; lane += 4) {
      const __m256i weights = load(&(*here)[lane]);
      __m256i back = _mm256_setzero_si256();
      GRIDWALK_UNROLL
      for (int way = Ways - 1; way >= 0; --way) {
        back = _mm256_blendv_epi8(back, all(way), _mm256_cmpeq_epi64(offer(here, moves, way, lane), weights));
      }
      back = _mm256_blendv_epi8(back, all(8), _mm256_cmpeq_epi64(weights, all(no_weight)));
      store(&rows[lane],
            _mm256_or_si256(load(&rows[lane]), _mm256_sll_epi64(back, _mm_cvtsi32_si128(shift))));
    }
  }

  GRIDWALK_AVX2 static void add_row(Weight* weights, Weight before, const Weight* row) {
    GRIDWALK_UNROLL
    for (int port = 0; port < tile_ports; port += 4) {
      store(weights + port, least(load(weights + port), _mm256_add_epi64(all(before), load(row + port))));
    }
  }

  GRIDWALK_AVX2 static unsigned improvements(const Weight* offers, const Weight* weights) {
    unsigned better = 0;
    for (int port = 0; port < tile_side; port += 4) {
      const __m256i wins = _mm256_cmpgt_epi64(load(weights + port), load(offers + port));
      better |= static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(wins))) << port;
    }
    return better;
  }

  GRIDWALK_AVX2 static Weight least_key(const Weight* offers, const Weight* weights,
                                        const Weight* estimates) {
    __m256i keys = all(no_weight);
    for (int port = 0; port < tile_side; port += 4) {
      const __m256i offer = load(offers + port);
      const __m256i key = _mm256_add_epi64(offer, load(estimates + port));
      const __m256i wins =
          _mm256_and_si256(_mm256_cmpgt_epi64(load(weights + port), offer), _mm256_cmpgt_epi64(keys, key));
      keys = _mm256_blendv_epi8(keys, key, wins);
    }
    keys = least(keys, _mm256_permute4x64_epi64(keys, 0x4E));
    return std::min<Weight>(_mm256_extract_epi64(keys, 0), _mm256_extract_epi64(keys, 1));
  }

  GRIDWALK_AVX2 static void raise(Weight* estimates, const Weight* levels, Weight goal) {
    for (int port = 0; port < tile_ports; port += 4) {
      const __m256i fall = _mm256_sub_epi64(load(levels + port), all(goal));
      const __m256i old = load(estimates + port);
      store(estimates + port, _mm256_blendv_epi8(old, fall, _mm256_cmpgt_epi64(fall, old)));
    }
  }

 private:
  GRIDWALK_AVX2 static __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
  }
  GRIDWALK_AVX2 static void store(void* to, __m256i lanes) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), lanes);
  }
  GRIDWALK_AVX2 static __m256i all(Weight weight) { return _mm256_set1_epi64x(weight); }
  GRIDWALK_AVX2 static __m256i least(__m256i a, __m256i b) {
    return _mm256_blendv_epi8(a, b, _mm256_cmpgt_epi64(a, b));
  }
  GRIDWALK_AVX2 static __m256i offer(const Side* here, const Weight* moves, int way, int lane) {
    return _mm256_add_epi64(load(&here[spot_of(compass[way])][lane]), all(moves[way]));
  }
};
#endif

/// A bit for each port where `offers` beats `weights`.
template <class Vectors>
[[nodiscard]] std::uint64_t improvements(const PortWeights& offers, const PortWeights& weights) {
  std::uint64_t better = 0;
  for (int first = 0; first < tile_ports; first += tile_side) {
    better |= std::uint64_t{Vectors::improvements(&offers[first], &weights[first])} << first;
  }
  return better;
}

#ifdef GRIDWALK_HAS_AVX2
template <class Work>
GRIDWALK_AVX2 GRIDWALK_FLATTEN auto with_avx2_weight_kernels(Work work) {
  return work(Avx2WeightKernels{});
}
#endif

/// Calls `work` with the best kernels that the processor runs.
template <class Work>
auto with_weight_kernels(Work work) {
#ifdef GRIDWALK_HAS_AVX2
  if (kernels() == Kernels::avx2) return with_avx2_weight_kernels(work);
#endif
  return work(PortableWeightKernels{});
}

}  // namespace gridwalk::detail
