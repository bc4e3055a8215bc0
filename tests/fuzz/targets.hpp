// Each parser as a function of any bytes, for libFuzzer (tools/fuzz) and for the test that replays its
// inputs.
#pragma once

#include <span>
#include <string_view>

namespace ninthpick::test {

struct FuzzTarget {
  std::string_view name;  ///< Its inputs are in the folder of this name under seeds/.
  /// Says whether the bytes were accepted. Anything that it throws is a fault.
  bool (*run)(std::string_view bytes);
};

[[nodiscard]] std::span<const FuzzTarget> fuzz_targets();

}  // namespace ninthpick::test
