// libFuzzer's way in. $NINTHPICK_FUZZ names the target.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ninthpick::test;
  static const FuzzTarget target = [] {
    const char* name = std::getenv("NINTHPICK_FUZZ");
    const auto found = std::ranges::find(fuzz_targets(), name == nullptr ? "" : name, &FuzzTarget::name);
    if (found == fuzz_targets().end())
      throw std::invalid_argument("set NINTHPICK_FUZZ to a folder's name in tests/fuzz/seeds");
    return *found;
  }();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
