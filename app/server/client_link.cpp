#include "app/server/client_link.hpp"

#include <algorithm>

#include "core/support/limits.hpp"

namespace ninthpick::server {
namespace {

using Seconds = std::chrono::duration<double>;

constexpr std::chrono::milliseconds glance(100);
/// A client may keep its thread waiting this long, and a second more for each `slowest_rate` bytes.
constexpr Seconds usual_patience(15);
constexpr double slowest_rate = 16384;
/// While others wait for a thread, or the server stops, bytes earn nothing.
constexpr Seconds pressed_patience(0.5);
constexpr std::size_t most_discarded_bytes = 256 * limits::megabyte;

}  // namespace

ClientLink::ClientLink(int socket, Load& load) : socket_(socket), load_(load) {
  ++load_.links;
}

template <class Move>
std::size_t ClientLink::patiently(Move move) {
  for (;;) {
    const auto start = std::chrono::steady_clock::now();
    const std::optional<std::size_t> count = move();
    waited_ += std::chrono::steady_clock::now() - start;
    const bool pressed = load_.stopping || load_.links >= Load::most_links;
    const Seconds earned(static_cast<double>(moved_) / slowest_rate);
    if (waited_ > (pressed ? pressed_patience : usual_patience + earned)) return 0;
    if (!count) continue;
    moved_ += *count;
    return *count;
  }
}

bool ClientLink::fill() {
  if (unread_.empty())
    unread_ = {buffer_.data(), patiently([&] { return socket_.receive(buffer_, glance); })};
  return !unread_.empty();
}

bool ClientLink::await_request() {
  waited_ = {};
  moved_ = 0;
  renew_allowance();
  if (load_.stopping || !fill()) return false;
  waited_ = {};
  return true;
}

std::size_t ClientLink::read(std::span<char> buffer) {
  if (allowance_ == 0 || !fill()) return 0;
  const std::size_t count = unread_.copy(buffer.data(), std::min(buffer.size(), allowance_));
  unread_.remove_prefix(count);
  allowance_ -= count;
  return count;
}

bool ClientLink::write(std::string_view bytes) {
  while (!bytes.empty()) {
    // What can go at once goes, however slow the client was, since it may hold a delete token.
    auto count = socket_.send(bytes, {});
    if (!count) count = patiently([&] { return socket_.send(bytes, glance); });
    if (*count == 0) return false;
    bytes.remove_prefix(*count);
  }
  return true;
}

void ClientLink::discard_the_rest() {
  socket_.end_sending();
  for (std::size_t discarded = 0; discarded < most_discarded_bytes && fill(); unread_ = {}) {
    discarded += unread_.size();
    moved_ = 0;
  }
}

}  // namespace ninthpick::server
