#include "jobs/routing/prepare.hpp"

#include <chrono>

namespace gridwalk::jobs {

double prepare(Router& router, PrepareOptions budget, Listener& listener) {
  const auto began = std::chrono::steady_clock::now();
  budget.progress = listener.begin("preparing");
  const Preparation preparation = router.prepare(budget);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
  if (preparation.cancelled) cancel();
  listener.note(concat("using ", preparation.method));
  return taken.count();
}

}  // namespace gridwalk::jobs
