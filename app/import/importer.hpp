// Files into a database: reading in parallel, applying what the user said of them, storing and counting.
#pragma once

#include "analysis/import/import_tally.hpp"
#include "app/import/input_files.hpp"
#include "core/cards/card_lookup.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

struct ImportOptions {
  /// For the drafts whose logs name no other. An unknown set gives each draft back its own.
  std::optional<DraftSet> set;
  bool force = false;  ///< The set is for every draft.
  std::string contributor;
  std::string player;  ///< If set, the contributor is for this player's drafts alone.
  bool restore = false;
  bool take_private = false;  ///< Another database's names, labels and notes.
  unsigned threads = 0;
};

/// What is stored is committed as it goes, in whole drafts, so a killed import loses only its last moments.
[[nodiscard]] ImportTally import_files(InputFiles inputs, DraftStore& store, const CardLookup& cards,
                                       const ImportOptions& options);

}  // namespace ninthpick
