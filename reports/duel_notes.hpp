// What every result of duels says of itself: that it is a model, how much of each deck the model covers, and
// how the games were played. This header is heavy: include it in source files only.
#pragma once

#include "reports/sim_report.hpp"
#include "sim/duel/field.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

inline constexpr std::string_view duel_caveat =
    "This is a model of creature combat, not the whole game: it leaves out tricks and most abilities.";

/// "deck.txt: of 23 spells, 9 modelled in full, 11 in part and 3 not at all."
[[nodiscard]] std::string coverage_line(const duel::DuelDeck& deck);
/// The same for other counts, such as the solver's.
[[nodiscard]] std::string coverage_line(std::string_view deck, const duel::Coverage& coverage);
/// That line, then indented ones that name the cards.
[[nodiscard]] std::vector<std::string> coverage_lines(const duel::DuelDeck& deck, const OutputStyle& style);
/// {spells, in_full, in_part, not_at_all}
[[nodiscard]] Json counts_json(const duel::Coverage& coverage);
/// {spells, in_full, in_part, not_at_all, cards: [{name, count, modelled, left_out}]}
[[nodiscard]] Json coverage_json(const duel::DuelDeck& deck, Language language);
/// In CSV, which has no notes: in_full, in_part and not_at_all, each after the prefix.
void add_coverage_columns(std::vector<Column>& columns, std::string_view prefix = "");
void add_coverage_cells(std::vector<Cell>& cells, const duel::Coverage& coverage);
/// deck_json(), with coverage_json() as `modelled`.
[[nodiscard]] Json duel_deck_json(const duel::DuelDeck& deck, Language language);

/// What the field is made of, and how much of it is modelled.
[[nodiscard]] std::vector<std::string> field_lines(const duel::Field& field);
/// {set, decks, drafts, suggested_decks, mulligan, credit, modelled: {spells, in_full, in_part, not_at_all}}
[[nodiscard]] Json field_json(const duel::Field& field);

/// "Players: rules against random. Mulligans: by lands. A stall after 30 turns each."
[[nodiscard]] std::string terms_line(const duel::Terms& terms);
/// The fields model, caveat, players ([own, opponent]), turns, mulligan and smoothing.
[[nodiscard]] Json terms_json(const duel::Terms& terms);
/// The seed, the games that were played `where` ("in each seat"), and what the intervals cover.
[[nodiscard]] std::string seed_line(std::uint64_t seed, std::uint64_t games, std::string_view where);

[[nodiscard]] std::string_view to_string(duel::Outcome outcome);
[[nodiscard]] std::string_view to_string(duel::Modelled modelled);

}  // namespace ninthpick
