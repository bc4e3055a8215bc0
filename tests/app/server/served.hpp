// The real server on a free port of loopback, and a client for it.
#pragma once

#include <fmt/core.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <set>

#include "db/drafts/store.hpp"
#include "reports/pages/site/paths.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"

namespace ninthpick::test {

inline constexpr const char* loopback = "127.0.0.1";
inline constexpr const char* drafts_route = "/api/drafts";

inline bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

/// Status -1 if there was no answer.
struct Reply : httplib::Response {
  explicit Reply(httplib::Result result) : httplib::Response(result ? *result : httplib::Response()) {}
  [[nodiscard]] nlohmann::json value() const { return nlohmann::json::parse(body); }
  [[nodiscard]] nlohmann::json draft() const { return value().at("drafts").at(0); }
  [[nodiscard]] std::string refusal() const {
    return fmt::format("{} {}", status, value().value("error", ""));
  }
};

struct Served : Sandbox {
  std::unique_ptr<Process> process;
  int port = 0;

  ~Served() { stop(); }

  /// Gently, so that it leaves no copy of its database behind.
  int stop(int signal = SIGTERM) {
    if (!process) return 0;
    process->signal(signal);
    return std::exchange(process, nullptr)->wait().status;
  }

  void serve(std::vector<std::string> options = {}) {
    std::signal(SIGPIPE, SIG_IGN);
    stop();
    options.insert(options.begin(), {"serve", "--port", "0"});
    const std::set<std::filesystem::path> before(std::filesystem::directory_iterator(path("..")), {});
    process.reset(new Process(start(options)));  // NOLINT(modernize-make-unique): a Process cannot be moved.
    std::string line;
    REQUIRE(eventually([&] {
      for (const std::filesystem::path& run_files : std::filesystem::directory_iterator(path(".."))) {
        if (!before.contains(run_files)) line = read_file(run_files / "out");
      }
      return line.ends_with("/\n");
    }));
    REQUIRE(line.starts_with("Serving at http://127.0.0.1:"));
    port = std::stoi(line.substr(line.rfind(':') + 1));
  }

  [[nodiscard]] httplib::Client client() const {
    httplib::Client made(loopback, port);
    made.set_read_timeout(std::chrono::minutes(2));
    made.set_write_timeout(std::chrono::minutes(2));
    return made;
  }
  [[nodiscard]] Reply get(const std::string& target, const httplib::Headers& headers = {}) const {
    return Reply(client().Get(target, headers));
  }
  Reply post(const std::string& body, const httplib::Headers& headers = {},
             const std::string& query = {}) const {
    return Reply(client().Post(drafts_route + query, headers, body, "application/x-www-form-urlencoded"));
  }
  [[nodiscard]] Reply post_chunked(const std::string& body) const {
    const auto provide = [&](std::size_t offset, httplib::DataSink& sink) {
      if (offset < body.size())
        return sink.write(body.data() + offset, std::min<std::size_t>(5000, body.size() - offset));
      sink.done();
      return true;
    };
    return Reply(client().Post(drafts_route, provide, "text/plain"));
  }
  struct FormPart {
    std::string name;
    std::string content;
    std::string file_name;
  };
  [[nodiscard]] Reply post_form(const std::vector<FormPart>& parts) const {
    std::string body;
    for (const FormPart& part : parts) {
      body += fmt::format("--cut\r\nContent-Disposition: form-data; name=\"{}\"{}\r\n\r\n{}\r\n", part.name,
                          part.file_name.empty() ? "" : "; filename=\"" + part.file_name + '"', part.content);
    }
    return Reply(client().Post(drafts_route, body + "--cut--\r\n", "multipart/form-data; boundary=cut"));
  }
  [[nodiscard]] Reply erase(const std::string& id, const std::string& token) const {
    return Reply(
        client().Delete(fmt::format("{}/{}", drafts_route, id),
                        httplib::Headers{{"Authorization", token.empty() ? "Bearer" : "Bearer " + token}}));
  }

  /// Each draft's number of picks.
  [[nodiscard]] std::map<std::string, std::size_t> stored() const {
    std::map<std::string, std::size_t> picks;
    for (const auto& draft : DraftStore(path("ninthpick.db"), DraftStore::Access::existing).list({}))
      picks[draft.id] = draft.picks;
    return picks;
  }
  [[nodiscard]] bool lists(const Draft& draft) const {
    return get("/" + site_paths::set_drafts(draft.set.name())).body.find(draft.id) != std::string::npos;
  }
};

}  // namespace ninthpick::test
