#include "render/scene/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace gridwalk::detail {
namespace {

/// A field of fractions spreads in this many steps, and one of whole numbers in no more.
constexpr double field_steps = 120;

std::int64_t length_of(const Scene& scene, const Extent& extent) {
  if (scene.kind == Scene::Kind::forecast) return std::max<std::int64_t>(scene.minutes, 0);
  if (scene.kind != Scene::Kind::field) return extent.ticks;
  return std::llround(extent.whole ? std::min(extent.greatest, field_steps) : field_steps);
}

int frames_for(std::int64_t last, int most) {
  return static_cast<int>(std::min<std::int64_t>(last + 1, most));
}

/// The `index`th of `count` numbers spread evenly from 0 to `last`.
std::int64_t spread(std::int64_t last, int index, int count) {
  if (index + 1 >= count) return last;
  const int gaps = count - 1;
  return last / gaps * index + last % gaps * index / gaps;
}

}  // namespace

Timeline::Timeline(const Scene& scene, const Extent& extent, int most_frames)
    : kind_(scene.kind),
      traced_(scene.replay != nullptr),
      extent_(extent),
      length_(length_of(scene, extent)),
      search_frames_(frames_for(extent.last_round, traced_ ? most_frames - 1 : most_frames / 2)),
      main_frames_(frames_for(length_, traced_ ? 1 : most_frames - search_frames_)) {}

Moment Timeline::at(int frame) const {
  if (frame < search_frames_) {
    return {.round = spread(extent_.last_round, frame, search_frames_), .ticks = 0, .still = false};
  }
  const std::int64_t time = spread(length_, frame - search_frames_, main_frames_);
  Moment moment{.ticks = time, .minute = time, .still = false};
  if (time == length_) return moment;
  if (kind_ == Scene::Kind::forecast) moment.reach = static_cast<double>(time);
  if (kind_ == Scene::Kind::field) {
    moment.reach = extent_.greatest * static_cast<double>(time) / static_cast<double>(length_);
  }
  return moment;
}

double Timeline::suitable_fps() const {
  const double seconds = traced_ ? 20 : 6;
  return std::clamp(std::round(frames() / seconds), 3.0, 25.0);
}

}  // namespace gridwalk::detail
