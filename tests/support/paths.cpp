#include "tests/support/paths.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ninthpick::test {

std::filesystem::path source(std::string_view relative) {
  return std::filesystem::path(SOURCE_DIR) / relative;
}

std::filesystem::path shared(std::string_view relative) {
  return std::filesystem::path(SHARED_DIR) / relative;
}

std::filesystem::path program() {
  return PROGRAM;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace ninthpick::test
