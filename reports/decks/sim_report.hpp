// What every report of a simulation shares. This header is heavy: include it in source files only.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "reports/format/fields_json.hpp"
#include "sim/goal/goal_rules.hpp"
#include "sim/goldfish/rule_names.hpp"
#include "sim/goldfish/turn_figures.hpp"

namespace ninthpick {

/// The fields mulligan_rule and smoothing.
[[nodiscard]] Json deal_rules_json(MulliganRule rule, Smoothing smoothing);
/// A goal's terms, which `deck goal`, `deck compare` and `deck tune` give alike.
[[nodiscard]] Json goal_rules_json(const GoalRules& rules);

/// " ±0.2": the longer arm of the interval × `scale`. It is rounded up, and empty only if the figure is
/// exact.
[[nodiscard]] std::string margin_text(const Mean& mean, double scale, int decimals);
/// "12.3% ±0.2"; the share alone in CSV.
[[nodiscard]] Cell cell_of(const Proportion& share, int decimals = 1);
/// "62.73 ±0.05"
[[nodiscard]] Cell cell_of(const Mean& mean);
/// "62.73" or "12.35%", with an interval that only scripts see.
[[nodiscard]] Cell plain_cell(const Mean& mean, bool share = false, int decimals = 2);
/// Each field, and after it in CSV the ends of its interval, as KEY_low and KEY_high.
[[nodiscard]] Fields with_bounds(const Fields& figures);
/// People are shown the margins of the means only if asked.
[[nodiscard]] Fields turn_fields(std::size_t turn, const TurnFigures& figures, bool margins);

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
