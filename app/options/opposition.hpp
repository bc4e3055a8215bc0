// The opponents of `--model duel`, and how many duels are usual.
#pragma once

#include "app/options/duel_options.hpp"
#include "sim/duel/matches/win_chance.hpp"

namespace ninthpick {

/// The field if one is named, else the first of the decks.
[[nodiscard]] std::shared_ptr<const duel::Opposition> opposition_of(Context& context,
                                                                    const DuelOptions& options,
                                                                    const SimOptions& sim,
                                                                    std::span<const SimDeck> decks);

/// For another model. Throws UsageError if an option of duels was given.
void refuse_duel_options(const DuelOptions& options);

inline constexpr std::uint64_t searching_duels = 500;

/// The default for --games. A duel takes dozens of times as long as a game with no opponent, and a search
/// thousands of times as long again.
[[nodiscard]] std::uint64_t usual_duels(const duel::Terms& terms, std::uint64_t without_search);

}  // namespace ninthpick
