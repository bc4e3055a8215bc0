// What an import did, in words or as JSON.
#pragma once

#include <string>

#include "analysis/import/import_changes.hpp"
#include "analysis/import/import_tally.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

/// Only JSON lists the problems, and only words tell the changes. With `one_line`, JSON is a line of JSON
/// Lines.
[[nodiscard]] std::string import_report(const ImportTally& tally, const ImportChanges& changes,
                                        const OutputStyle& style, bool one_line);

}  // namespace ninthpick
