// Writing a file so that a failure or a kill leaves the old one whole. All of these make the file's folder if
// need be, throw Error if they cannot write, and throw UsageError rather than replace an input or a database
// (see app/platform/overwrite_guard.hpp).
#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace ninthpick {

/// "-" is standard output.
void write_output_file(const std::filesystem::path& path, std::string_view bytes);

/// For what is made on disk, such as a database. `fill` makes a file at the path that it is given, beside
/// `path`, whose place that file then takes. It is removed if `fill` throws.
void make_output_file(const std::filesystem::path& path,
                      const std::function<void(const std::filesystem::path&)>& fill);

/// For a folder that is published as it stands: where the system allows, not even a kill leaves a scratch
/// file in it.
void write_published_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether the name is one that these give to a file until it is whole.
[[nodiscard]] bool is_scratch_file(const std::filesystem::path& path);

}  // namespace ninthpick
