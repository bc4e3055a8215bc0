// One card, as `cards show` prints it.
#pragma once

#include <string>

#include "core/cards/card.hpp"
#include "reports/format/output_format.hpp"

namespace ninthpick {

/// As text or Markdown, the card and the sets that it was printed in; as JSON, everything; as CSV, a row for
/// each printing.
[[nodiscard]] std::string render_card(const Card& card, const OutputStyle& style);

}  // namespace ninthpick
