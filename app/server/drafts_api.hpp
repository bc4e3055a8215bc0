// /api/drafts: uploads and their deletion. docs/serving.md describes the replies.
#pragma once

#include "app/server/live_site.hpp"
#include "app/server/upload_reader.hpp"

namespace ninthpick::server {

/// Safe on several threads. Each call may throw Refusal.
class DraftsApi {
 public:
  /// With an empty token, anyone may upload.
  DraftsApi(LiveSite& site, UploadRules rules, std::string_view upload_token);

  [[nodiscard]] Response upload(const Request& request);
  [[nodiscard]] Response remove(const Request& request, const std::string& id);

 private:
  LiveSite& site_;
  UploadRules rules_;
  std::string upload_token_hash_;
  Gate reading_;
};

[[nodiscard]] Response json_error(const Refusal& refusal);

}  // namespace ninthpick::server
