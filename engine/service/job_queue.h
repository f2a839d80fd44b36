#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace zkm {

// Runs jobs in order on a thread of its own. Destruction waits for the running one and drops the
// rest.
class JobQueue {
 public:
  JobQueue();

  void add(std::function<void()> job);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::function<void()>> jobs_;
  std::jthread thread_;
};

}  // namespace zkm
