// What every report of a simulation shares. This header is heavy: include it in source files only.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "reports/format/json_text.hpp"
#include "reports/format/table.hpp"
#include "sim/goldfish/rule_names.hpp"
#include "sim/goldfish/turn_figures.hpp"

namespace ninthpick {

/// {"p", "low", "high"}
[[nodiscard]] Json json_of(const Proportion& share);
/// {"value", "low", "high"}
[[nodiscard]] Json json_of(const Mean& mean);
/// The first if the mean is a share, else the second.
[[nodiscard]] Json figure_json(const Mean& mean, bool share);
/// {turn, land_drop, mana_used, spells_cast, dead_turn}
[[nodiscard]] Json turn_json(std::size_t turn, const TurnFigures& figures);
/// The fields mulligan_rule and smoothing.
[[nodiscard]] Json deal_rules_json(MulliganRule rule, Smoothing smoothing);

/// " ±0.2": the longer arm of the interval × `scale`. It is rounded up, and empty only if the figure is
/// exact.
[[nodiscard]] std::string margin_text(const Mean& mean, double scale, int decimals);
/// "12.3% ±0.2"; the share alone in CSV.
[[nodiscard]] Cell cell_of(const Proportion& share, int decimals = 1);
/// "62.73 ±0.05"
[[nodiscard]] Cell cell_of(const Mean& mean);

/// "London mulligans by land count; Arena's best-of-one hands"
[[nodiscard]] std::string deal_rules_text(MulliganRule rule, Smoothing smoothing);
/// The seed, the games that were played `where` ("in each seat"), and what the intervals cover. With no
/// games, that all is exact.
[[nodiscard]] std::string seed_line(std::uint64_t seed, std::uint64_t games,
                                    std::string_view where = "in each seat");

/// "2 Forest; Bear", since names have commas of their own.
[[nodiscard]] std::string counted_list(std::span<const std::string> names);
/// Of the half or face that is used.
[[nodiscard]] const std::string& face_name(const SimCard& card, const Use& use, Language language);

/// "red-white.txt: 40 cards, 17 lands", and for a draft's deck who built it.
[[nodiscard]] std::string deck_line(const SimDeck& deck);
/// The fields deck, cards, lands, suggested, credit and simplified ([{name, note}]).
[[nodiscard]] Json deck_json(const SimDeck& deck, Language language);
/// What was simplified for each card, once.
void add_simplified_notes(Table& table, std::span<const SimDeck> decks, Language language);
/// For a result about one deck: what was simplified, seed_line() and any credit.
void add_sim_notes(Table& table, const SimDeck& deck, Language language, std::uint64_t seed,
                   std::uint64_t games);

}  // namespace ninthpick
