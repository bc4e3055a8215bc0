// The templates, style sheets and scripts under reports/web/, which the build compiles into the program.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ninthpick {

struct PageFile {
  std::string_view path;  ///< From reports/web/: "shared/theme.css".
  std::string_view bytes;
};

[[nodiscard]] std::span<const PageFile> page_files();

/// Throws std::logic_error if there is no such file.
[[nodiscard]] std::string_view page_file(std::string_view path);

/// A script or style sheet with all that it imports, each file once and before its importer. A page opened
/// from disk cannot load modules, and a real bundler would make Node.js a need of the build. So an import
/// is one line and renames nothing, and top-level names are unique across a page's scripts.
[[nodiscard]] std::string bundle_page_file(std::string_view path);

}  // namespace ninthpick
