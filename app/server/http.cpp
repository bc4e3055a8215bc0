#include "app/server/http.hpp"

#include <fmt/core.h>
#include <microhttpd.h>

#include <thread>
#include <utility>

#include "app/server/exchange.hpp"
#include "app/server/patience.hpp"

namespace ninthpick::server {
namespace {

/// For a request's headers, the library's index of them, and the answer's headers.
constexpr std::size_t bytes_a_connection = 131072;

platform::Socket socket_of(MHD_Connection* connection) {
  return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

}  // namespace

struct HttpServer::Engine {
  MHD_Daemon* daemon = nullptr;
  /// Clients wait to be accepted until there are handlers, or the server is given up.
  std::atomic<bool> held_back = true;
  std::atomic<bool> accepting = false;
  Handlers handlers;
  Patience patience;
  std::atomic<std::size_t> held_bytes = 0;

  [[nodiscard]] bool pressed() { return !accepting || patience.connections() >= most_connections; }

  void let_go() {
    held_back = false;
    held_back.notify_all();
  }

  MHD_Result send(MHD_Connection* connection, Exchange& exchange) {
    // An upload whose delete token could not be sent must not be stored.
    if (!patience.pause(socket_of(connection))) return MHD_NO;
    Response& response = exchange.finish();
    patience.start(socket_of(connection));
    patience.allow_for(socket_of(connection), response.body.size());
    // When every place is taken, each client gets one answer and then gives way.
    if (pressed()) response.headers["Connection"] = "close";
    MHD_Response* raw =
        MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_PERSISTENT);
    if (raw == nullptr) return MHD_NO;
    for (const auto& [name, value] : response.headers)
      MHD_add_response_header(raw, name.c_str(), value.c_str());
    const MHD_Result queued = MHD_queue_response(connection, static_cast<unsigned>(response.status), raw);
    MHD_destroy_response(raw);
    return queued;
  }

  static MHD_Result on_client(void* self, const sockaddr* /*address*/, socklen_t /*size*/) {
    const Engine& engine = *static_cast<Engine*>(self);
    engine.held_back.wait(true);
    return engine.accepting ? MHD_YES : MHD_NO;
  }

  static void on_connection(void* self, MHD_Connection* connection, void** /*state*/,
                            MHD_ConnectionNotificationCode event) {
    Patience& patience = static_cast<Engine*>(self)->patience;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) return patience.start(socket_of(connection));
    patience.forget(socket_of(connection));
  }

  static void* on_target(void* self, const char* target, MHD_Connection* /*connection*/) {
    Engine& engine = *static_cast<Engine*>(self);
    return new Exchange(target == nullptr ? "" : target, engine.handlers, engine.held_bytes);
  }

  /// Called with the headers, with each piece of the body, and at the end. MHD_NO closes the connection.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* /*path*/,
                               const char* method, const char* /*version*/, const char* bytes,
                               std::size_t* size, void** state) try {
    Engine& engine = *static_cast<Engine*>(self);
    Exchange& exchange = *static_cast<Exchange*>(*state);
    if (!exchange.begun()) {
      engine.patience.start(socket_of(connection));
      if (exchange.begin(connection, method)) return MHD_YES;
    } else if (*size > 0) {
      engine.patience.allow_for(socket_of(connection), *size);
      return exchange.take({bytes, std::exchange(*size, 0)}) ? MHD_YES : MHD_NO;
    }
    return engine.send(connection, exchange);
  } catch (const std::exception&) {
    return MHD_NO;
  }

  static void on_end(void* self, MHD_Connection* connection, void** state, MHD_RequestTerminationCode why) {
    const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(std::exchange(*state, nullptr)));
    static_cast<Engine*>(self)->patience.start(socket_of(connection));
    if (why != MHD_REQUEST_TERMINATED_CLIENT_ABORT || !exchange || !exchange->begun()) return;
    // The library sends nothing to a client that ends in the middle of its body, but that may still listen.
    const Response& response = exchange->cut_short();
    std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                                   MHD_get_reason_phrase_for(static_cast<unsigned>(response.status)));
    for (const auto& [name, value] : response.headers) head += fmt::format("{}: {}\r\n", name, value);
    platform::hang_up(socket_of(connection),
                      fmt::format("{}Connection: close\r\n\r\n{}", head, response.body));
  }
};

HttpServer::HttpServer(const std::string& host, int port) : engine_(std::make_unique<Engine>()) {
  // With select(), clients past the limit queue; with poll(), the library would turn them away.
  constexpr unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_ITC;
  Engine* self = engine_.get();
  const bool bound = platform::try_addresses(host, port, [&](const sockaddr* address) {
    // clang-format off
    self->daemon = MHD_start_daemon(
        address->sa_family == AF_INET6 ? flags | MHD_USE_DUAL_STACK : flags, static_cast<std::uint16_t>(port),
        Engine::on_client, self, Engine::on_request, self,
        MHD_OPTION_SOCK_ADDR, address,
        MHD_OPTION_CONNECTION_LIMIT, most_connections,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, bytes_a_connection,
        MHD_OPTION_NOTIFY_CONNECTION, &Engine::on_connection, self,
        MHD_OPTION_URI_LOG_CALLBACK, &Engine::on_target, self,
        MHD_OPTION_NOTIFY_COMPLETED, &Engine::on_end, self,
        MHD_OPTION_END);
    // clang-format on
    return self->daemon != nullptr;
  });
  if (!bound) {
    throw Error(
        fmt::format("cannot listen on port {} of {}, which is in use, reserved or not this machine's; "
                    "choose another with --port or --host",
                    port, host));
  }
}

HttpServer::~HttpServer() {
  engine_->let_go();
  MHD_stop_daemon(engine_->daemon);
}

int HttpServer::port() const {
  return MHD_get_daemon_info(engine_->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

void HttpServer::run(const Handlers& handlers, const std::function<bool()>& should_stop) {
  constexpr std::chrono::milliseconds glance(25);
  engine_->handlers = handlers;
  engine_->accepting = true;
  engine_->let_go();
  while (engine_->accepting || engine_->patience.connections() > 0) {
    if (should_stop()) engine_->accepting = false;
    engine_->patience.hang_up_on_the_late(engine_->pressed());
    std::this_thread::sleep_for(glance);
  }
  // No handler may outlive this call.
  MHD_stop_daemon(std::exchange(engine_->daemon, nullptr));
}

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string() : found->second;
}

std::string Request::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string() : found->second;
}

}  // namespace ninthpick::server
