// Writing a file so that a failure or a kill leaves the old one whole.
#pragma once

#include <filesystem>
#include <string_view>

namespace ninthpick {

/// Replaces `path`, making its folder if need be. "-" is standard output. Throws Error.
void write_output_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace ninthpick
