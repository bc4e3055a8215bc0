// The rules that MTGJSON's and Scryfall's readers share, so that both give the same card.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card_sink.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick {

/// "脱（ぬ）ぎ捨（す）て" is "脱ぎ捨て". Brackets around anything but kana stay.
[[nodiscard]] std::string strip_furigana(std::string_view text);
/// The parts of "Fire // Ice".
[[nodiscard]] std::vector<std::string> split_faces(std::string_view name);

/// Nothing if the member is missing.
[[nodiscard]] std::optional<Colors> json_colors(const JsonValue& object, std::string_view key);

/// Tokens, emblems, art cards and the like, which nobody drafts and which borrow real cards' names.
[[nodiscard]] bool is_game_aid(std::string_view layout, std::string_view type_line);
/// Un-sets, playtest cards and other sets whose cards may share a name with a different, real card.
[[nodiscard]] bool is_novelty_set(std::string_view set_type);
/// Whether any frame effect or promo type marks a printing as other than its set's regular one.
[[nodiscard]] bool has_variant_mark(const std::vector<std::string>& marks);

/// Sets a face's Japanese fields, unless they merely repeat the English.
void set_japanese(CardFace& face, std::string_view name, std::string_view type_line, std::string_view text);

/// Derives the card's names and colours from its faces and layout, and gives basic lands their rarity. The
/// faces' printed names pass to the printings.
/// False if the entry has no usable name.
[[nodiscard]] bool complete_entry(CardEntry& entry);

}  // namespace ninthpick
