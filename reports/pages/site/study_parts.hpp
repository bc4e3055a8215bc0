// What a set's page and its cards' pages both hold; web/shared/study.js has the types. Figures are rounded
// here, as the terminal rounds them, since a script would round some halves the other way. This header is
// heavy: include it in source files only.
#pragma once

#include "analysis/studies/set_study.hpp"
#include "reports/cards/card_json.hpp"
#include "reports/pages/page.hpp"

namespace ninthpick::study_parts {

/// To the two decimals that a rating is printed with.
[[nodiscard]] double hundredths(double value);
/// A fraction of 1 as a whole percentage.
[[nodiscard]] int percent(double share);

/// A page of this study, yet without its name, title, place and data.
[[nodiscard]] Page blank_page(const SetStudy& study, const SiteFrame& site);
/// The Scryfall id of the card as the set has it; empty if unknown.
[[nodiscard]] std::string image_of(const SetTable& table, std::size_t row);

/// Which drafts were counted, and where the set's files are.
[[nodiscard]] Json counted_json(const SetStudy& study);
/// The card, the path of its page and its figures.
[[nodiscard]] Json row_json(const SetTable& table, std::size_t row);
/// As row_json, with no more than a link to the card needs.
[[nodiscard]] Json brief_row_json(const SetTable& table, std::size_t row);
/// These two leave it to the caller to say which cards they are of.
[[nodiscard]] Json change_json(const SetStudy& study, const CardChange& change);
[[nodiscard]] Json pair_json(const CardPair& pair);
/// How many pairs were tested and found, and what weakens them.
[[nodiscard]] Json pair_search_json(const CardPairs& found);
/// The first few of each kind.
[[nodiscard]] std::vector<CardPair> strongest(const CardPairs& found, std::size_t most);

}  // namespace ninthpick::study_parts
