// MTGJSON's model of a booster, reduced to the expected copies of each printing.
#pragma once

#include <vector>

#include "core/cards/card_sink.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick {

/// Whether a kind of booster ("draft", "collector", ...) is one that is drafted.
[[nodiscard]] bool is_drafted_booster(std::string_view kind);

/// From a set's `booster` object, over the layouts without a foil slot, or all if each has one. Empty if the
/// set has no booster of the platform's own.
[[nodiscard]] std::vector<PrintingOdds> read_booster(const JsonValue& kinds, Platform platform);

}  // namespace ninthpick
