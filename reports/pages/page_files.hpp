// The pages' templates, style sheets and scripts, which cmake/Embed.cmake makes of reports/web/.
#pragma once

#include <span>
#include <string_view>

namespace ninthpick {

struct PageFile {
  std::string_view path;  ///< "replay.mustache", or a bundle by its place in a site: "assets/replay.js".
  std::string_view bytes;
  std::string_view digest;  ///< SHA-256, in hex.
};

[[nodiscard]] std::span<const PageFile> page_files();

}  // namespace ninthpick
