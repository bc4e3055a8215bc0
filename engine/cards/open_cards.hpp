// Opening the catalogue for work that can work without one.
#pragma once

#include <filesystem>
#include <memory>

#include "engine/workspace.hpp"

namespace ninthpick {

/// The catalogue in `file`, or, if none can be used, one of the basic lands and the custom cards alone.
[[nodiscard]] std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& file, Listener& listener);

}  // namespace ninthpick
