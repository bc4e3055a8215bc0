// What every report of a simulation shares. This header is heavy: include it in source files only.
#pragma once

#include "core/intervals.hpp"
#include "reports/json_text.hpp"
#include "reports/table.hpp"
#include "sim/mulligan.hpp"

namespace ninthpick {

/// {"p", "low", "high"}
[[nodiscard]] Json json_of(const Proportion& share);
/// {"value", "low", "high"}
[[nodiscard]] Json json_of(const Mean& mean);
/// "12.3% ±0.2", or "12.3%" when exact; the share alone in CSV.
[[nodiscard]] Cell cell_of(const Proportion& share);
/// "62.73 ±0.05"
[[nodiscard]] Cell cell_of(const Mean& mean);

[[nodiscard]] std::string_view to_string(PlayOrder order);
[[nodiscard]] std::string_view to_string(MulliganRule rule);
[[nodiscard]] std::string_view to_string(Smoothing smoothing);

/// "red-white.txt: 40 cards, 17 lands", and that the deck is a suggestion if it is.
[[nodiscard]] std::string deck_line(const SimDeck& deck);
/// "Card: what was simplified", for each such thing.
[[nodiscard]] std::vector<std::string> simplified_lines(const SimDeck& deck, Language language);
/// The fields deck, cards, lands, suggested, credit and simplified ([{name, note}]).
[[nodiscard]] Json deck_json(const SimDeck& deck, Language language);
/// What was simplified, the seed and the number of games, what the intervals cover, and any credit.
void add_sim_notes(Table& table, const SimDeck& deck, Language language, std::uint64_t seed,
                   std::uint64_t games);

}  // namespace ninthpick
