// One request's body, held within its own limit and the limit on all the bodies under way.
#pragma once

#include "app/server/client_link.hpp"
#include "app/server/http.hpp"

namespace ninthpick::server {

class BodyReader {
 public:
  /// Each says whether to go on.
  struct Sink {
    std::function<bool(const std::string& file_name)> begin_part;
    std::function<bool(const char* bytes, std::size_t size)> take;
  };
  /// Hands the sink the body without its framing, and says whether it came whole.
  using Pump = std::function<bool(const Sink&)>;

  /// What it reads counts toward `all_held` for as long as it lives.
  BodyReader(ClientLink& link, std::atomic<std::size_t>& all_held) : link_(link), all_held_(all_held) {}
  BodyReader(const BodyReader&) = delete;
  BodyReader& operator=(const BodyReader&) = delete;
  ~BodyReader() { all_held_ -= held_; }

  /// The body, or each file of its form. Throws Refusal.
  [[nodiscard]] std::vector<SentFile> read(const Request& request, bool is_form, std::size_t most_bytes,
                                           const Pump& pump);
  [[nodiscard]] bool read_whole() const { return read_whole_; }

 private:
  ClientLink& link_;
  std::atomic<std::size_t>& all_held_;
  std::size_t held_ = 0;
  bool read_whole_ = false;
};

}  // namespace ninthpick::server
