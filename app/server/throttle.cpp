#include "app/server/throttle.hpp"

#include <algorithm>

#include "app/server/http.hpp"

namespace ninthpick::server {

std::chrono::seconds RateLimit::take(const std::string& client, Clock::time_point now) {
  if (count_ == 0) return {};
  const std::scoped_lock lock(mutex_);
  if (now - last_sweep_ > std::chrono::minutes(1)) {
    std::erase_if(whole_again_, [&](const auto& entry) { return entry.second <= now; });
    last_sweep_ = now;
  }
  Clock::time_point& whole_again = whole_again_.try_emplace(client, now).first->second;
  const Clock::time_point after = std::max(whole_again, now) + period_ / count_;
  if (after > now + period_) return std::chrono::ceil<std::chrono::seconds>(after - now - period_);
  whole_again = after;
  return {};
}

Gate::Turn::Turn(Gate& gate) : gate_(gate) {
  std::unique_lock lock(gate.mutex_);
  if (gate.came_ - gate.left_ >= gate.most_working_ + gate.most_waiting_)
    throw Refusal(status::too_many, "the server is busy; try again in a moment", {{"Retry-After", "2"}});
  const std::size_t place = gate.came_++;
  gate.moved_.wait(lock, [&] { return place < gate.left_ + gate.most_working_; });
}

Gate::Turn::~Turn() {
  const std::scoped_lock lock(gate_.mutex_);
  ++gate_.left_;
  gate_.moved_.notify_all();
}

}  // namespace ninthpick::server
