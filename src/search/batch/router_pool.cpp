#include "search/batch/router_pool.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>

#include "core/message.hpp"

namespace gridwalk::detail {
namespace {

/// Deals out stretches of jobs in order. As a stretch once dealt runs to its end or its first failure, the
/// lowest failure of all is always met.
class Run {
 public:
  Run(std::size_t count, std::size_t threads, const RouterPool::Job& job)
      : job_(job), count_(count), stretch_(std::clamp<std::size_t>(count / (threads * 64), 1, 256)) {}

  void work(const Router& original, std::optional<Router>& copy) {
    std::size_t at = 0;
    try {
      while (!failed_ && (at = next_.fetch_add(stretch_)) < count_) {
        if (!copy) copy.emplace(original);
        for (const std::size_t end = std::min(at + stretch_, count_); at < end; ++at) job_(*copy, at);
      }
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (failed_.exchange(true) && failed_job_ < at) return;
      failed_job_ = at;
      failure_ = std::current_exception();
    }
  }

  void rethrow() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  const RouterPool::Job& job_;
  std::size_t count_;
  std::size_t stretch_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;
  std::size_t failed_job_ = 0;
  std::exception_ptr failure_;
};

std::size_t thread_count(int threads) {
  if (threads < 0)
    throw Error(concat("cannot run on ", threads, " threads. Give 1 or more, or 0 for every core."));
  return threads > 0 ? static_cast<std::size_t>(threads) : std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

RouterPool::RouterPool(const Router& router, int threads)
    : router_(router), threads_(thread_count(threads)) {}

void RouterPool::run(std::size_t count, const Job& job) {
  const std::size_t threads = std::min(threads_, count);
  if (threads == 0) return;
  if (copies_.size() < threads) copies_.resize(threads);
  Run run(count, threads, job);
  std::vector<std::thread> helpers;
  for (std::size_t i = 1; i < threads; ++i) {
    try {
      helpers.emplace_back([&, i] { run.work(router_, copies_[i]); });
    } catch (const std::exception&) {
      break;  // The system has no more threads to give, so the others take a larger share.
    }
  }
  run.work(router_, copies_[0]);
  for (std::thread& helper : helpers) helper.join();
  run.rethrow();
}

}  // namespace gridwalk::detail
