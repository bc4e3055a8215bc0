// What only the cards' names can tell of a list: which lines are titles, and which card a name in another
// language stands for.
#pragma once

#include <functional>
#include <span>

#include "core/cards/card_lookup.hpp"
#include "ingest/decks/list_entry.hpp"

namespace ninthpick {

/// Drops titles, and renames what is known only by its set and number or without some mark. `drafted` are
/// names to know beside the catalogue's. Other unknown names stay. Throws InputError at one that is unknown
/// because of its language, and at a cube with many a format_fault.
void settle_names(ListEntries& list, const CardLookup& cards, std::span<const std::string> drafted);

/// The known card in a name that has a comment after "//", which also parts a split card's halves.
[[nodiscard]] std::optional<std::string_view> name_before_comment(
    std::string_view name, const std::function<bool(std::string_view)>& is_known);

/// The reason to give for an unknown name that holds marks of some format, and so is not just misspelt.
[[nodiscard]] std::optional<std::string> format_fault(const std::string& name);

/// The card whose accents a wrong encoding has garbled, as "SÃ©ance" is Séance.
[[nodiscard]] std::optional<std::string> ungarbled_name(std::string_view name, const CardLookup& cards);

}  // namespace ninthpick
