// Files into a database: reading in parallel, applying what the user said of them, storing and counting.
#pragma once

#include "analysis/import_tally.hpp"
#include "app/import/input_files.hpp"
#include "core/card_lookup.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

struct ImportOptions {
  std::optional<DraftSet> set;  ///< Overrides what the files say.
  std::string contributor;
  bool restore = false;
  unsigned threads = 0;
};

/// What is stored is committed as it goes, in whole drafts, so a killed import loses only its last moments.
[[nodiscard]] ImportTally import_files(InputFiles inputs, DraftStore& store, const CardLookup& cards,
                                       const ImportOptions& options);

}  // namespace ninthpick
