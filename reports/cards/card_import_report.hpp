// What `cards import` and `cards update` did.
#pragma once

#include <string>

#include "analysis/import/card_import_summary.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

[[nodiscard]] std::string render_card_import(const CardImportSummary& summary, const OutputStyle& style);

}  // namespace ninthpick
