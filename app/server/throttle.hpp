// Limits on how often a client may ask for costly work, and on how much of it runs at once.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>

#include "core/support/text.hpp"

namespace ninthpick::server {

/// A client may use a whole period's share at once, and earns it back evenly. Safe on several threads.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  /// A count of 0 is no limit.
  RateLimit(unsigned count, std::chrono::seconds period) : count_(count), period_(period) {}

  /// Counts a request and gives zero, or says how long the client must wait.
  [[nodiscard]] std::chrono::seconds take(const std::string& client, Clock::time_point now = Clock::now());

 private:
  unsigned count_;
  Clock::duration period_;
  std::mutex mutex_;
  StringMap<Clock::time_point> whole_again_;
  Clock::time_point last_sweep_;
};

/// Lets so many work at once, in the order in which they came.
class Gate {
 public:
  Gate(unsigned most_working, unsigned most_waiting)
      : most_working_(most_working), most_waiting_(most_waiting) {}

  class Turn {
   public:
    /// Throws Refusal if too many are waiting already.
    explicit Turn(Gate& gate);
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn();

   private:
    Gate& gate_;
  };

 private:
  std::size_t most_working_;
  std::size_t most_waiting_;
  std::mutex mutex_;
  std::condition_variable moved_;
  std::size_t came_ = 0;
  std::size_t left_ = 0;
};

}  // namespace ninthpick::server
