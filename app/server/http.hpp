// A thin face on libmicrohttpd, so that routes are functions from a request to a response.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/error.hpp"

namespace ninthpick::server {

namespace status {
inline constexpr int ok = 200;
inline constexpr int created = 201;
inline constexpr int no_content = 204;
inline constexpr int found = 302;
inline constexpr int see_other = 303;
inline constexpr int not_modified = 304;
inline constexpr int bad_request = 400;
inline constexpr int unauthorized = 401;
inline constexpr int forbidden = 403;
inline constexpr int not_found = 404;
inline constexpr int wrong_method = 405;
inline constexpr int too_large = 413;
inline constexpr int address_too_long = 414;
inline constexpr int unsupported = 415;
inline constexpr int unprocessable = 422;
inline constexpr int too_many = 429;
inline constexpr int unavailable = 503;
}  // namespace status

/// Each has a thread, which mostly sleeps.
inline constexpr unsigned most_connections = 256;

using Headers = std::map<std::string, std::string>;

/// A request is turned down. The message is for the client, and gives the cause and the remedy.
class Refusal : public Error {
 public:
  Refusal(int code, const std::string& message, Headers more = {})
      : Error(message), status(code), headers(std::move(more)) {}

  int status;
  Headers headers;
};

struct SentFile {
  std::string name;  ///< Empty unless a form gave one.
  std::string bytes;
};

struct Request {
  std::string method;
  std::string path;  ///< Decoded, with its first slash.
  std::multimap<std::string, std::string> query;
  Headers headers;  ///< By names in lower case; repeated ones are joined with commas.
  std::string peer;
  /// Reads a POST's body, or each file of its form. gzip stays packed. Throws Refusal past `most_bytes`.
  std::function<std::vector<SentFile>(std::size_t most_bytes)> read_files;

  /// These are empty if it is missing.
  [[nodiscard]] std::string header(const std::string& name) const;
  [[nodiscard]] std::string parameter(const std::string& name) const;
};

struct Response {
  int status = status::ok;
  Headers headers;
  std::string body;
};

class HttpServer {
 public:
  /// Both are called on many threads. `refuse` words the refusal of what is not a proper request.
  struct Handlers {
    std::function<Response(const Request&)> answer;
    std::function<Response(const Request&, const Refusal&)> refuse;
  };

  /// Takes the port, or any free one for 0. Throws Error if it cannot.
  HttpServer(const std::string& host, int port);
  ~HttpServer();

  [[nodiscard]] int port() const;
  /// Serves until `should_stop`, which is asked often, and then finishes the requests in hand.
  void run(const Handlers& handlers, const std::function<bool()>& should_stop);

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace ninthpick::server
