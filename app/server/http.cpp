#include "app/server/http.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <thread>

#include "app/server/body_reader.hpp"
#include "app/server/client_link.hpp"
#include "core/support/text.hpp"

namespace ninthpick::server {
namespace {

constexpr std::size_t requests_a_connection = 1000;
constexpr int promised_idle_seconds = 10;

class LinkStream : public httplib::Stream {
 public:
  explicit LinkStream(ClientLink& link) : link_(link) {}

  [[nodiscard]] bool is_readable() const override { return true; }
  // Each version of the library has some of these four.
  // NOLINTBEGIN(modernize-use-override)
  [[nodiscard]] bool is_writable() const { return true; }
  [[nodiscard]] bool wait_readable() const { return true; }
  [[nodiscard]] bool wait_writable() const { return true; }
  [[nodiscard]] time_t duration() const { return 0; }
  // NOLINTEND(modernize-use-override)
  ssize_t read(char* bytes, std::size_t size) override {
    const std::size_t count = link_.read({bytes, size});
    return count == 0 ? -1 : static_cast<ssize_t>(count);
  }
  ssize_t write(const char* bytes, std::size_t size) override {
    return link_.write({bytes, size}) ? static_cast<ssize_t>(size) : -1;
  }
  void get_remote_ip_and_port(std::string& address, int& /*port*/) const override {
    address = link_.socket().peer_address();
  }
  void get_local_ip_and_port(std::string& /*address*/, int& /*port*/) const override {}
  [[nodiscard]] socket_t socket() const override { return link_.socket().descriptor(); }

 private:
  ClientLink& link_;
};

/// One request and its answer.
class Exchange {
 public:
  Exchange(ClientLink& link, std::atomic<std::size_t>& all_held) : body_(link, all_held) {}

  /// Notes the request as it came, then hides from the library what it would act on without limit.
  void adopt(httplib::Request& raw) {
    request_ = {.method = raw.method, .path = raw.path, .query = raw.params, .peer = raw.remote_addr};
    for (const auto& [name, value] : raw.headers) {
      std::string& joined = request_.headers[to_lower(name)];
      joined += (joined.empty() ? "" : ", ") + value;
    }
    const std::string length = request_.header("content-length");
    has_body_ = raw.has_header("Transfer-Encoding") || (!length.empty() && length != "0");
    is_form_ = raw.is_multipart_form_data() &&
               request_.header("content-type").find("boundary=") != std::string::npos;
    raw.ranges.clear();
    for (const char* name : {"Accept-Encoding", "Content-Encoding", "Expect"}) raw.headers.erase(name);
    if (!is_form_) raw.headers.erase("Content-Type");
    if (has_body_) {
      raw.headers.erase("Connection");
      raw.set_header("Connection", "close");
    }
    // The library's routes are regular expressions, which a client's path need not meet.
    raw.path = "/";
    reusable_ = !has_body_;
  }

  [[nodiscard]] Request& request() { return request_; }
  /// After a body, or a request that could not be parsed, the next bytes cannot be trusted to start a
  /// request.
  [[nodiscard]] bool reusable() const { return reusable_; }
  [[nodiscard]] bool read_whole_body() const { return body_.read_whole(); }

  std::vector<SentFile> read_files(const httplib::ContentReader& reader, std::size_t most_bytes) {
    if (!has_body_) return {};
    return body_.read(request_, is_form_, most_bytes, [&](const BodyReader::Sink& sink) {
      if (!is_form_) return reader(sink.take);
      return reader([&](const auto& part) { return sink.begin_part(part.filename); }, sink.take);
    });
  }

 private:
  BodyReader body_;
  Request request_;
  bool has_body_ = false;
  bool is_form_ = false;
  bool reusable_ = false;
};

/// The library's handlers take no state of ours, but run on their connection's thread.
thread_local Exchange* current_exchange = nullptr;

void fill(httplib::Response& raw, Response response) {
  raw.status = response.status;
  for (const auto& [name, value] : response.headers) raw.set_header(name, value);
  raw.body = std::move(response.body);
}

}  // namespace

class HttpServer::Engine : public httplib::Server {
 public:
  Engine(const std::string& host, int wanted_port) {
    new_task_queue = [] { return new httplib::ThreadPool(Load::most_links); };
    set_socket_options(platform::keep_port_exclusive);
    set_tcp_nodelay(true);
    set_keep_alive_max_count(requests_a_connection);
    set_keep_alive_timeout(promised_idle_seconds);
    port = wanted_port == 0 ? bind_to_any_port(host) : (bind_to_port(host, wanted_port) ? wanted_port : -1);
    if (port < 0) {
      throw Error(
          fmt::format("cannot listen on port {} of {}, which is in use, reserved or not this machine's; "
                      "choose another with --port or --host",
                      wanted_port, host));
    }
    platform::lengthen_backlog(svr_sock_);
  }

  void route(const HttpServer::Handlers& handlers) {
    set_pre_routing_handler([&](const httplib::Request& raw, httplib::Response& response) {
      if (raw.method == "POST") return HandlerResponse::Unhandled;
      fill(response, handlers.answer(current_exchange->request()));
      return HandlerResponse::Handled;
    });
    Post("/",
         [&](const httplib::Request&, httplib::Response& response, const httplib::ContentReader& reader) {
           Request& request = current_exchange->request();
           request.read_files = [&](std::size_t most_bytes) {
             return current_exchange->read_files(reader, most_bytes);
           };
           fill(response, handlers.answer(request));
         });
    set_error_handler(HandlerWithResponse([&](const httplib::Request& raw, httplib::Response& response) {
      if (response.body.empty()) {
        const char* message = response.status == status::address_too_long
                                  ? "the address is over the limit of 8 KB; shorten it"
                                  : "the request cannot be understood; check its address and headers";
        response.headers.clear();
        fill(response, handlers.refuse({.path = raw.path}, Refusal(response.status, message)));
        response.set_header("Content-Length", std::to_string(response.body.size()));
      }
      return HandlerResponse::Unhandled;
    }));
    set_post_routing_handler([](const httplib::Request&, httplib::Response& response) {
      if (response.status == status::no_content || response.status == status::not_modified)
        response.headers.erase("Content-Length");
    });
  }

  int port = 0;
  Load load;

 private:
  /// Later versions of the library take the addresses as arguments.
  template <class Self, class Setup>
  static bool process(Self& self, LinkStream& stream, bool last, bool& closed, const Setup& setup) {
    if constexpr (requires { self.process_request(stream, last, closed, setup); }) {
      return self.process_request(stream, last, closed, setup);
    } else {
      std::string address;
      int unused_port = 0;
      stream.get_remote_ip_and_port(address, unused_port);
      return self.process_request(stream, address, 0, "", 0, last, closed, setup);
    }
  }

  bool process_and_close_socket(socket_t socket) override {
    ClientLink link(socket, load);
    LinkStream stream(link);
    for (std::size_t left = requests_a_connection; left > 0 && link.await_request(); --left) {
      bool closed = false;
      bool drain = false;
      {
        Exchange exchange(link, held_bytes_);
        current_exchange = &exchange;
        // When every thread is taken, each client gets one answer and then gives way.
        const bool last = left == 1 || load.links >= Load::most_links;
        const bool answered =
            process(*this, stream, last, closed, [&](httplib::Request& raw) { exchange.adopt(raw); });
        current_exchange = nullptr;
        closed = closed || last || !answered || !exchange.reusable();
        drain = answered && !exchange.reusable() && !exchange.read_whole_body();
      }
      if (drain) link.discard_the_rest();
      if (closed) break;
    }
    return true;
  }

  std::atomic<std::size_t> held_bytes_ = 0;
};

HttpServer::HttpServer(const std::string& host, int port) : engine_(std::make_unique<Engine>(host, port)) {}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
  return engine_->port;
}

void HttpServer::run(const Handlers& handlers, const std::function<bool()>& should_stop) {
  constexpr std::chrono::milliseconds glance(25);
  engine_->route(handlers);
  const std::jthread watcher([&](const std::stop_token& over) {
    while (!over.stop_requested() && !(should_stop() && engine_->is_running()))
      std::this_thread::sleep_for(glance);
    if (over.stop_requested()) return;
    engine_->load.stopping = true;
    engine_->stop();
  });
  if (!engine_->listen_after_bind() && !engine_->load.stopping)
    throw Error("the server can accept no more connections; start it again");
}

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string() : found->second;
}

std::string Request::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? std::string() : found->second;
}

std::optional<std::string> gzipped([[maybe_unused]] std::string_view bytes) {
#ifdef CPPHTTPLIB_ZLIB_SUPPORT
  std::string packed;
  const auto append = [&](const char* more, std::size_t size) {
    packed.append(more, size);
    return true;
  };
  if (httplib::detail::gzip_compressor().compress(bytes.data(), bytes.size(), true, append)) return packed;
#endif
  return std::nullopt;
}

}  // namespace ninthpick::server
