// Opening the catalogue for a command that can work without one.
#pragma once

#include <filesystem>
#include <memory>

#include "core/cards/card_lookup.hpp"

namespace ninthpick {

/// The catalogue in `file`, or, if none can be used, one of the basic lands and the custom cards alone.
[[nodiscard]] std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& file);

}  // namespace ninthpick
