// How long each connection may keep the server waiting. libmicrohttpd's own timeout starts again at every
// byte, so a client that sends one now and then would hold its place for ever.
#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "app/platform/platform.hpp"

namespace ninthpick::server {

/// Safe on several threads.
class Patience {
 public:
  void start(platform::Socket socket);
  /// Stops the time while the server is at work. False if the connection has been ended for being late.
  [[nodiscard]] bool pause(platform::Socket socket);
  /// Adds the time that a slow line needs for these bytes.
  void allow_for(platform::Socket socket, std::size_t bytes);
  /// Must come before the socket is closed, since its number is then used again.
  void forget(platform::Socket socket);

  [[nodiscard]] std::size_t connections();
  /// While the server is `pressed`, the time is short and bytes earn nothing.
  void hang_up_on_the_late(bool pressed);

 private:
  using Clock = std::chrono::steady_clock;
  struct Wait {
    std::optional<Clock::time_point> since;
    std::size_t bytes = 0;
    bool ended = false;
  };

  std::mutex mutex_;
  std::map<platform::Socket, Wait> waits_;
};

}  // namespace ninthpick::server
