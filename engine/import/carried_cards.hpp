// Some logs describe their cards. The catalogue keeps those that it lacks, such as a cube's custom cards.
#pragma once

#include <filesystem>

#include "analysis/import/import_tally.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// The catalogue is left alone if it lacks nothing. The drafts are safe by now, so a failure is only a
/// warning in the tally.
void keep_carried_cards(Workspace& workspace, ImportTally& tally);

}  // namespace ninthpick
