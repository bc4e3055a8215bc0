// Sets as users name them on the command line.
#pragma once

#include "app/cli/cli.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

/// --set and --cube where they say what drafts are of.
struct SetAssignment {
  std::optional<std::string> set;
  std::optional<std::string> cube;

  void declare(Command& command);
  /// Nothing if neither was given, and an unknown set for --set "". Throws UsageError.
  [[nodiscard]] std::optional<DraftSet> value(const CardLookup& cards) const;
};

/// The stored set that --set means: by code, MTGO's code or name, in any case. With none given, the only
/// one. Throws, listing the choices.
[[nodiscard]] std::string find_stored_set(const DraftStore& store, const CardLookup& cards,
                                          const std::optional<std::string>& wanted);

}  // namespace ninthpick
