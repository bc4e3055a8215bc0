// One client's connection, with limits on how much it may send and on how long it may keep a thread waiting.
#pragma once

#include <array>
#include <atomic>
#include <chrono>

#include "app/platform/platform.hpp"

namespace ninthpick::server {

/// What all connections know of the server.
struct Load {
  /// Each has a thread, which mostly sleeps.
  static constexpr int most_links = 256;

  std::atomic<int> links = 0;
  std::atomic<bool> stopping = false;
};

class ClientLink {
 public:
  ClientLink(int socket, Load& load);
  ClientLink(const ClientLink&) = delete;
  ClientLink& operator=(const ClientLink&) = delete;
  ~ClientLink() { --load_.links; }

  [[nodiscard]] const platform::Socket& socket() const { return socket_; }

  /// False if none begins in time.
  [[nodiscard]] bool await_request();
  /// Says that what was read so far has been put to use. Only so much can be read between two calls, which
  /// bounds the headers and the framing that the HTTP library holds.
  void renew_allowance() { allowance_ = most_unused_bytes; }
  /// 0 if the client has gone, or has used up its time or its allowance.
  [[nodiscard]] std::size_t read(std::span<char> buffer);
  [[nodiscard]] bool write(std::string_view bytes);
  /// Closing with bytes unread would reset the connection, and the client would never see its refusal.
  void discard_the_rest();

 private:
  static constexpr std::size_t most_unused_bytes = 65536;
  static constexpr std::size_t buffer_bytes = 16384;

  template <class Move>
  std::size_t patiently(Move move);
  bool fill();

  platform::Socket socket_;
  Load& load_;
  std::array<char, buffer_bytes> buffer_{};
  std::string_view unread_;
  std::size_t allowance_ = 0;
  /// Since the request was awaited.
  std::chrono::duration<double> waited_{};
  std::size_t moved_ = 0;
};

}  // namespace ninthpick::server
