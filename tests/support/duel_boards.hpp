// Boards and decks for the tests of duels, written as a player would say them.
#pragma once

#include <functional>

#include "sim/duel/player.hpp"

namespace ninthpick::test {

/// From "2/2" or "3/1 first_strike flying".
[[nodiscard]] duel::Body body(std::string_view text);
/// The creatures keep this order, whatever their threats.
[[nodiscard]] duel::Army army(const std::vector<std::string>& bodies);
/// Up to `most` small creatures, each with a keyword or two or none, in an army's order.
[[nodiscard]] duel::Army random_army(Random& random, std::uint32_t most);
/// Calls `use` with every legal way to block.
void for_each_block(const duel::Battle& battle, const std::function<void(const duel::Blocks&)>& use);

/// From a deck list, which may define its own cards and use basic lands.
[[nodiscard]] SimDeck listed_deck(const std::string& list);
/// 23 colourless creatures, each as large as its cost, from two to six, with lands to make up 40. With other
/// than 17 lands, creatures are added or cut evenly.
[[nodiscard]] SimDeck vanilla_deck(int lands = 17);

}  // namespace ninthpick::test
