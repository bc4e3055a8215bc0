// What an import did, in words or as JSON.
#pragma once

#include <string>

#include "analysis/import_tally.hpp"
#include "reports/output_format.hpp"

namespace ninthpick {

/// Only JSON lists the problems; the other forms count them. With `one_line`, JSON is a line of JSON Lines.
[[nodiscard]] std::string import_report(const ImportTally& tally, const OutputStyle& style,
                                        bool one_line = false);

}  // namespace ninthpick
