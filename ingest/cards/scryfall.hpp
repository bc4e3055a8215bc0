// Scryfall's card objects: one for each printing in each language.
#pragma once

#include <optional>

#include "core/cards/card_sink.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick {

/// Whether it is meant as a card object, however incomplete.
[[nodiscard]] bool is_scryfall_card(const JsonValue& object);
/// Nothing if it has no usable name.
[[nodiscard]] std::optional<CardEntry> scryfall_entry(const JsonValue& object);
[[nodiscard]] CardSet scryfall_set(const JsonValue& object);

}  // namespace ninthpick
