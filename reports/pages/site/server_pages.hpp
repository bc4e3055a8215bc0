// The pages that only a server has: adding a draft, deleting one, and saying that a request failed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "reports/pages/site/frame.hpp"

namespace ninthpick {

/// What the server asks of an upload, which the page says beforehand.
struct UploadTerms {
  bool needs_token = false;
  std::size_t most_bytes = 0;
};

/// For site_paths::upload.
[[nodiscard]] std::string upload_page(const SiteFrame& site, const UploadTerms& terms);
[[nodiscard]] std::string delete_page(const SiteFrame& site);

/// The answer to a request for `path`, from the site's root. The page words the HTTP
/// status in both languages; `text` is plain English that says more, and may be empty.
[[nodiscard]] std::string message_page(const SiteFrame& site, int status, std::string_view text,
                                       std::string_view path);

}  // namespace ninthpick
