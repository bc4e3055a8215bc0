// Telling the user what an import passed over or rejected.
#pragma once

#include <string_view>

#include "analysis/import/import_tally.hpp"

namespace ninthpick {

/// Gives each problem its remedy, and prints every rejection, but only the first warnings, which come by the
/// thousand from a big file. `about_the_rest` follows "12 more warnings".
void report_problems(ImportTally& tally, std::string_view about_the_rest);

}  // namespace ninthpick
