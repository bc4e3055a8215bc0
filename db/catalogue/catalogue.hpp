// The card catalogue on disk, for reading. Opening it reads one page, and each question only what it needs.
#pragma once

#include <filesystem>
#include <memory>

#include "core/cards/card_lookup.hpp"

namespace ninthpick {

/// The catalogue as it is now: a later update replaces the file and leaves this one's view alone. Opening and
/// every question throw Error, with the remedy, if the file is missing, damaged or of another format.
[[nodiscard]] std::unique_ptr<CardLookup> open_catalogue(const std::filesystem::path& file);

}  // namespace ninthpick
