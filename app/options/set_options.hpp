// Sets as users name them on the command line.
#pragma once

#include "app/cli/cli.hpp"

namespace ninthpick {

/// --set and --cube where they say what drafts are of.
struct SetAssignment {
  std::optional<std::string> set;
  std::optional<std::string> cube;

  void declare(Command& command);
  /// Nothing if neither was given, and an unknown set for --set "". Throws UsageError.
  [[nodiscard]] std::optional<DraftSet> value(const CardLookup& cards) const;
};

}  // namespace ninthpick
