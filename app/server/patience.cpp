#include "app/server/patience.hpp"

namespace ninthpick::server {

void Patience::start(platform::Socket socket) {
  const std::scoped_lock lock(mutex_);
  waits_[socket].since = Clock::now();
  waits_[socket].bytes = 0;
}

bool Patience::pause(platform::Socket socket) {
  const std::scoped_lock lock(mutex_);
  waits_[socket].since.reset();
  return !waits_[socket].ended;
}

void Patience::allow_for(platform::Socket socket, std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  waits_[socket].bytes += bytes;
}

void Patience::forget(platform::Socket socket) {
  const std::scoped_lock lock(mutex_);
  waits_.erase(socket);
}

std::size_t Patience::connections() {
  const std::scoped_lock lock(mutex_);
  return waits_.size();
}

void Patience::hang_up_on_the_late(bool pressed) {
  constexpr double usual_seconds = 15;
  constexpr double pressed_seconds = 0.5;
  constexpr double slowest_rate = 16384;
  const std::scoped_lock lock(mutex_);
  for (auto& [socket, wait] : waits_) {
    const std::chrono::duration<double> allowed(
        pressed ? pressed_seconds : usual_seconds + static_cast<double>(wait.bytes) / slowest_rate);
    if (wait.ended || !wait.since || Clock::now() - *wait.since <= allowed) continue;
    wait.ended = true;
    platform::hang_up(socket);
  }
}

}  // namespace ninthpick::server
