// The moves that a search tries. Ten creatures have a thousand attacks and millions of blocks, and a search
// has some hundreds of playouts, so it tries a few that differ in what they lead to.
#pragma once

#include <variant>

#include "sim/duel/player.hpp"

namespace ninthpick::duel {

/// A cast or a pass, an attack, or blocks.
using SearchMove = std::variant<std::optional<Cast>, Squad, Blocks>;

inline constexpr std::size_t most_search_moves = 16;
using SearchMoves = FixedList<SearchMove, most_search_moves>;

/// Legal moves for the choice that is due, with that of `rules` first. No two differ only in which of some
/// equal creatures they use.
[[nodiscard]] SearchMoves search_moves(const View& view, const Player& rules);

void make_move(Duel& duel, const SearchMove& move);

}  // namespace ninthpick::duel
