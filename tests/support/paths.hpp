// Where the tests find things.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace ninthpick::test {

[[nodiscard]] std::filesystem::path source(std::string_view relative);
/// In the folder of real data, which only the tests under real/ may read.
[[nodiscard]] std::filesystem::path shared(std::string_view relative);
[[nodiscard]] std::filesystem::path program();
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

}  // namespace ninthpick::test
