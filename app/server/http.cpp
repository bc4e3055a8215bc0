#include "app/server/http.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <charconv>
#include <thread>

#include "app/server/client_link.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace ninthpick::server {
namespace {

/// The bodies of all requests together.
constexpr std::size_t most_held_bytes = 256 * limits::megabyte;
constexpr std::size_t most_form_parts = 1000;
constexpr std::size_t requests_a_connection = 1000;
constexpr int promised_idle_seconds = 10;

class LinkStream : public httplib::Stream {
 public:
  explicit LinkStream(ClientLink& link) : link_(link) {}

  [[nodiscard]] bool is_readable() const override { return true; }
  [[nodiscard]] bool is_writable() const override { return true; }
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
  Exchange(ClientLink& link, std::atomic<std::size_t>& all_held) : link_(link), all_held_(all_held) {}
  Exchange(const Exchange&) = delete;
  Exchange& operator=(const Exchange&) = delete;
  ~Exchange() { all_held_ -= held_; }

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
  [[nodiscard]] bool read_whole_body() const { return read_whole_body_; }

  std::vector<SentFile> read_files(const httplib::ContentReader& reader, std::size_t most_bytes) {
    if (!has_body_) return {};
    check_body_headers(most_bytes);
    if (equal_ignoring_case(request_.header("expect"), "100-continue") &&
        !link_.write("HTTP/1.1 100 Continue\r\n\r\n"))
      throw cut_short();
    std::vector<SentFile> files(is_form_ ? 0 : 1);
    bool crowded = false;
    const auto take = [&](const char* bytes, std::size_t size) {
      if (size > 0) link_.renew_allowance();
      held_ += size;
      crowded = (all_held_ += size) > most_held_bytes;
      if (crowded || held_ > most_bytes || files.empty()) return false;
      files.back().bytes.append(bytes, size);
      return true;
    };
    const auto begin_part = [&](const httplib::MultipartFormData& part) {
      files.push_back({part.filename, {}});
      return files.size() <= most_form_parts;
    };
    link_.renew_allowance();
    read_whole_body_ = is_form_ ? reader(begin_part, take) : reader(take);
    if (held_ > most_bytes) throw too_large(most_bytes);
    if (files.size() > most_form_parts)
      throw Refusal(status::too_large,
                    fmt::format("the form is over the limit of {} parts; send fewer", most_form_parts));
    if (crowded)
      throw Refusal(status::too_many, "too many uploads are under way; try again in a moment",
                    {{"Retry-After", "5"}});
    if (!read_whole_body_) throw cut_short();
    // Beside a file, a form's other fields are not logs.
    const auto unnamed = [](const SentFile& file) { return file.name.empty(); };
    if (!std::ranges::all_of(files, unnamed)) std::erase_if(files, unnamed);
    return files;
  }

 private:
  static Refusal too_large(std::size_t most_bytes) {
    return {status::too_large,
            fmt::format("the upload is over the limit of {} MB; send fewer logs at a time, or zip them",
                        most_bytes / limits::megabyte)};
  }
  static Refusal cut_short() {
    return {status::bad_request, "the body was cut short, too slow or badly framed; send it again"};
  }

  void check_body_headers(std::size_t most_bytes) const {
    const std::string coding = to_lower(request_.header("content-encoding"));
    if (!coding.empty() && coding != "identity" && (is_form_ || (coding != "gzip" && coding != "x-gzip"))) {
      throw Refusal(
          status::unsupported,
          "this Content-Encoding is not taken; send the file itself as the body, plain or with gzip");
    }
    const std::string length = request_.header("content-length");
    const std::string framing = request_.header("transfer-encoding");
    if (framing.empty() ? !std::ranges::all_of(length, is_digit)
                        : !length.empty() || !equal_ignoring_case(framing, "chunked")) {
      throw Refusal(status::bad_request,
                    "the body's length is unclear; give one Content-Length, or send it chunked");
    }
    if (length.empty()) return;
    std::size_t bytes = 0;
    const bool fits = std::from_chars(length.data(), length.data() + length.size(), bytes).ec == std::errc{};
    if (!fits || bytes > most_bytes + (is_form_ ? limits::megabyte : 0)) throw too_large(most_bytes);
  }

  ClientLink& link_;
  std::atomic<std::size_t>& all_held_;
  std::size_t held_ = 0;
  Request request_;
  bool has_body_ = false;
  bool is_form_ = false;
  bool reusable_ = false;
  bool read_whole_body_ = false;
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
