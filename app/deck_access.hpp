// How a command reaches a deck: by its file, or by a draft's ID.
#pragma once

#include "app/cli/cli.hpp"
#include "sim/mana/sim_deck.hpp"

namespace ninthpick {

/// A draft's deck is the one submitted or attached, else the one that `deck build` suggests. Warns of a deck
/// under 40 cards. Throws, naming the line and the nearest name, at a card that is not known.
[[nodiscard]] ResolvedDeck load_deck(Context& context, const std::string& file_or_id);
/// The same, ready to simulate. Throws too if it has under seven cards.
[[nodiscard]] SimDeck load_sim_deck(Context& context, const std::string& file_or_id);

/// The positional argument of a command that takes one deck.
void declare_deck(Command& command, std::string& file_or_id);

}  // namespace ninthpick
