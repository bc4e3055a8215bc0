// Two cubes under one name make one meaningless table, and nothing else would show it.
#pragma once

#include "analysis/import/import_tally.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

/// Adds a warning for each cube that the import named whose stored drafts seem to be of several.
void check_cubes(ImportTally& tally, const DraftStore& store);

}  // namespace ninthpick
