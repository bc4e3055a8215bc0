#pragma once

#include <arpa/inet.h>

#include "tests/app/server/served.hpp"

namespace ninthpick::test {

/// A connection for what no proper client would send.
class RawClient {
 public:
  RawClient(int port, std::string_view bytes) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(static_cast<std::uint16_t>(port))};
    inet_pton(AF_INET, loopback, &address.sin_addr);
    REQUIRE(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0);
    say(bytes);
  }
  RawClient(const RawClient&) = delete;
  RawClient& operator=(const RawClient&) = delete;
  ~RawClient() { close(socket_); }

  /// False once the server has hung up.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  bool say(std::string_view bytes) const {
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) >= 0;
  }
  [[nodiscard]] std::string hear() const {
    std::string bytes(65536, '\0');
    bytes.resize(
        static_cast<std::size_t>(std::max<ssize_t>(0, recv(socket_, bytes.data(), bytes.size(), 0))));
    return bytes;
  }
  [[nodiscard]] std::string hear_all() const {
    shutdown(socket_, SHUT_WR);
    std::string all;
    for (std::string more = hear(); !more.empty(); more = hear()) all += more;
    return all;
  }

 private:
  int socket_;
};

}  // namespace ninthpick::test
