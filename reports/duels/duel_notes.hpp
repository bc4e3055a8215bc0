// What every result of duels says of itself: that it is a model, how much of each deck the model covers, and
// how the games were played. This header is heavy: include it in source files only.
#pragma once

#include <span>

#include "reports/decks/sim_report.hpp"
#include "sim/duel/matches/field.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

inline constexpr std::string_view duel_caveat =
    "This is a model of creature combat, not the whole game: it leaves out tricks and most abilities.";

/// "deck.txt: of 23 spells, 9 modelled in full, 11 in part and 3 not at all."
[[nodiscard]] std::string coverage_line(std::string_view deck, const duel::Coverage& coverage);
/// That line, then indented ones that name the cards.
[[nodiscard]] std::vector<std::string> coverage_lines(const duel::DuelDeck& deck, const OutputStyle& style);

/// For CSV, which has no notes: in_full, in_part and not_at_all, each after the prefix.
[[nodiscard]] Fields coverage_fields(const duel::Coverage& coverage, const std::string& prefix = "");
/// deck_json(), with `modelled`: {spells, in_full, in_part, not_at_all, cards: [{name, copies, modelled,
/// left_out}]}.
[[nodiscard]] Json modelled_deck_json(const SimDeck& deck, std::span<const duel::CardModel> models,
                                      Language language);
[[nodiscard]] Json duel_deck_json(const duel::DuelDeck& deck, Language language);

/// What the field is made of, and how much of it is modelled.
[[nodiscard]] std::vector<std::string> field_lines(const duel::Field& field);
/// {set, decks, drafts, suggested_decks, mulligan_rule, credit, modelled: {spells, in_full, in_part,
/// not_at_all}}
[[nodiscard]] Json field_json(const duel::Field& field);

/// "Players: rules against random. No mulligans. A stall after 30 turns each."
[[nodiscard]] std::string terms_line(const duel::Terms& terms);
/// The fields model, caveat, players ([own, opponent]), turns, mulligan_rule and smoothing.
[[nodiscard]] Json terms_json(const duel::Terms& terms);

[[nodiscard]] std::string to_string(duel::Outcome outcome);

}  // namespace ninthpick
