#include "tests/support/real_catalogue.hpp"

#include "tests/support/paths.hpp"

namespace ninthpick::test {

const std::filesystem::path& real_catalogue() {
  static const Sandbox sandbox;
  static const std::filesystem::path file = [] {
    sandbox.output({"cards", "update", "--from", shared("data/cards/mtgjson").string()});
    return sandbox.path("home/cards.db");
  }();
  return file;
}

void copy_real_catalogue(const Sandbox& sandbox) {
  std::filesystem::create_directories(sandbox.path("home"));
  std::filesystem::copy_file(real_catalogue(), sandbox.path("home/cards.db"),
                             std::filesystem::copy_options::overwrite_existing);
}

}  // namespace ninthpick::test
