// --contributor and --mine where they say whose drafts are.
#pragma once

#include <optional>
#include <string>

#include "app/cli/cli.hpp"

namespace ninthpick {

struct ContributorAssignment {
  std::optional<std::string> label;
  bool mine = false;

  void declare(Command& command);
  /// Empty if neither was given. Throws UsageError.
  [[nodiscard]] std::string value() const;
};

}  // namespace ninthpick
