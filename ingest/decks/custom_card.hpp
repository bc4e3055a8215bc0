// The short language in which a line defines a card: "Bear | {1}{G} | 2/2 trample". The card gets ordinary
// rules text, so that whatever reads real cards reads it too. docs/deck-files.md has the words.
#pragma once

#include <string_view>

#include "core/cards/card.hpp"

namespace ninthpick {

/// `definition` is what follows the name's bar, without tags. Throws Error at a word that it does not know.
[[nodiscard]] Card custom_card(std::string_view name, std::string_view definition);

}  // namespace ninthpick
