// Archives and compressed files, made in memory.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace ninthpick::test {

using NamedFiles = std::vector<std::pair<std::string, std::string>>;

[[nodiscard]] std::string zip_of(const NamedFiles& files);
[[nodiscard]] std::string tar_of(const NamedFiles& files);
/// `filter` is "gzip", "xz" or "bzip2".
[[nodiscard]] std::string compressed(const std::string& bytes, const char* filter = "gzip");

}  // namespace ninthpick::test
