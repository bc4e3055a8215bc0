// One request and its answer. libmicrohttpd pushes a body at us, whereas a handler asks for it only once the
// client has passed its checks; so the handler of a request with a body runs on a thread of its own.
#pragma once

#include <microhttpd.h>

#include <atomic>
#include <future>

#include "app/server/http.hpp"

namespace ninthpick::server {

class Exchange {
 public:
  /// The body counts toward `all_held` for as long as this lives.
  Exchange(std::string target, const HttpServer::Handlers& handlers, std::atomic<std::size_t>& all_held)
      : target_(std::move(target)), handlers_(handlers), all_held_(all_held) {}
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange();

  [[nodiscard]] bool begun() const { return connection_ != nullptr; }
  /// Takes the headers. False if the answer is to go at once, with the body unread.
  [[nodiscard]] bool begin(MHD_Connection* connection, const char* method);
  /// False if so much has been thrown away that the client is not worth an answer.
  [[nodiscard]] bool take(std::string_view bytes);
  /// The answer, which lives as long as this does.
  [[nodiscard]] Response& finish();
  /// The answer to a client that stopped sending before its body was whole.
  [[nodiscard]] Response& cut_short();

 private:
  void check_head() const;
  void ask_handler();
  void check_body() const;
  void refuse(const Refusal& refusal);
  [[nodiscard]] std::vector<SentFile> files();
  [[nodiscard]] std::size_t most_sent() const;

  std::string target_;
  const HttpServer::Handlers& handlers_;
  std::atomic<std::size_t>& all_held_;
  MHD_Connection* connection_ = nullptr;
  Request request_;
  bool is_form_ = false;

  bool awaited_ = false;  ///< The handler waits for the body.
  std::size_t most_bytes_ = 0;
  std::promise<void> arrived_;
  std::future<Response> answer_;
  std::optional<Refusal> refusal_;  ///< Ours, for the handler or in its place.
  std::string body_;
  std::size_t held_ = 0;
  std::size_t received_ = 0;
  Response response_;
};

}  // namespace ninthpick::server
