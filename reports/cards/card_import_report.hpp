// What `cards import` and `cards update` did.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/support/error.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

struct CardImportSummary {
  std::size_t files = 0;
  std::size_t printings_read = 0;
  std::size_t cards_added = 0;
  bool changed = false;
  std::size_t cards = 0;  ///< Like the next two, in the whole catalogue.
  std::size_t printings = 0;
  std::size_t sets = 0;
  std::vector<Problem> warnings;
};

[[nodiscard]] std::string render_card_import(const CardImportSummary& summary, const OutputStyle& style);

}  // namespace ninthpick
