#include "reports/duels/duel_notes.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "core/support/display_text.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

using duel::Modelled;

constexpr std::size_t line_width = 108;
/// By Modelled.
constexpr std::array modelled_keys{"in_full", "in_part", "not_at_all"};

int spells_in(const duel::Coverage& coverage) {
  return coverage.in_full + coverage.in_part + coverage.not_at_all;
}

/// Names have commas of their own, so semicolons part them. Markdown wraps its own lines.
void add_names(std::vector<std::string>& lines, std::string_view label, const duel::DuelDeck& deck,
               Modelled wanted, const OutputStyle& style) {
  bool first = true;
  for (std::size_t kind = 0; kind < deck.sim.cards.size(); ++kind) {
    const DeckCard& entry = deck.sim.cards[kind].entry;
    if (!duel::counts_as_spell(deck.sim.cards[kind]) || deck.models[kind].modelled != wanted) continue;
    const std::string name =
        (entry.count > 1 ? fmt::format("{} ", entry.count) : "") + entry.card.name_in(style.language);
    if (std::exchange(first, false)) {
      lines.push_back(fmt::format("  {}: {}", label, name));
    } else if (style.format == OutputFormat::markdown ||
               display_width(lines.back()) + display_width(name) + 2 < line_width) {
      lines.back() += "; " + name;
    } else {
      lines.back() += ';';
      lines.push_back("    " + name);
    }
  }
}

Json counts_json(const duel::Coverage& coverage) {
  return record_json(Fields{{"spells", "", Cell::label(spells_in(coverage))}} + coverage_fields(coverage));
}

}  // namespace

std::string coverage_line(std::string_view deck, const duel::Coverage& coverage) {
  return fmt::format("{}: of {}, {} modelled in full, {} in part and {} not at all.", deck,
                     count_of(static_cast<std::size_t>(spells_in(coverage)), "spell"), coverage.in_full,
                     coverage.in_part, coverage.not_at_all);
}

std::vector<std::string> coverage_lines(const duel::DuelDeck& deck, const OutputStyle& style) {
  std::vector<std::string> lines{coverage_line(deck.sim.name, deck.coverage())};
  add_names(lines, "In part", deck, Modelled::in_part, style);
  add_names(lines, "Not at all", deck, Modelled::not_at_all, style);
  return lines;
}

Fields coverage_fields(const duel::Coverage& coverage, const std::string& prefix) {
  return {{prefix + modelled_keys[0], "", Cell::label(coverage.in_full)},
          {prefix + modelled_keys[1], "", Cell::label(coverage.in_part)},
          {prefix + modelled_keys[2], "", Cell::label(coverage.not_at_all)}};
}

Json modelled_deck_json(const SimDeck& deck, std::span<const duel::CardModel> models, Language language) {
  Json cards = Json::array();
  for (std::size_t kind = 0; kind < deck.cards.size(); ++kind) {
    const SimCard& card = deck.cards[kind];
    if (!duel::counts_as_spell(card)) continue;
    cards.push_back({{"name", card.entry.card.name_in(language)},
                     {"copies", card.entry.count},
                     {"modelled", modelled_keys.at(static_cast<std::size_t>(models[kind].modelled))},
                     {"left_out", models[kind].left_out}});
  }
  Json json = deck_json(deck, language);
  json["modelled"] = counts_json(duel::coverage_of(deck, models));
  json["modelled"]["cards"] = std::move(cards);
  return json;
}

Json duel_deck_json(const duel::DuelDeck& deck, Language language) {
  return modelled_deck_json(deck.sim, deck.models, language);
}

std::vector<std::string> field_lines(const duel::Field& field) {
  const std::size_t decks = field.decks.size();
  const std::size_t built = field.suggested();
  const duel::Coverage coverage = field.coverage();
  const double percent = 100.0 / std::max(1, spells_in(coverage));
  return {fmt::format("The {} field: {}{}, {}. {}.", field.name, count_of(decks, "deck"),
                      field.drafts > decks ? " sampled from " + count_of(field.drafts, "draft") : "",
                      built == 0 ? "all the drafters' own"
                      : built == decks
                          ? "all suggested, not the drafters' own"
                          : fmt::format("{} suggested and {} the drafters' own", built, decks - built),
                      deal_rules_text(field.deal.mulligan, field.deal.smoothing)),
          fmt::format("  Of its spells, {:.0f}% modelled in full, {:.0f}% in part and {:.0f}% not at all.",
                      percent * coverage.in_full, percent * coverage.in_part, percent * coverage.not_at_all)};
}

Json field_json(const duel::Field& field) {
  return {{"set", field.name},
          {"decks", field.decks.size()},
          {"drafts", field.drafts},
          {"suggested_decks", field.suggested()},
          {"mulligan_rule", to_string(field.deal.mulligan)},
          {"credit", text_or_null(data_credit(field.sources))},
          {"modelled", counts_json(field.coverage())}};
}

std::string terms_line(const duel::Terms& terms) {
  return fmt::format("Players: {} against {}. {}. A stall after {} each.", terms.own.name(),
                     terms.opponent.name(), deal_rules_text(terms.deal.mulligan, terms.deal.smoothing),
                     count_of(static_cast<std::size_t>(terms.turns), "turn"));
}

Json terms_json(const duel::Terms& terms) {
  Json json{{"model", "duel"},
            {"caveat", duel_caveat},
            {"players", Json::array({terms.own.name(), terms.opponent.name()})},
            {"turns", terms.turns}};
  json.update(deal_rules_json(terms.deal.mulligan, terms.deal.smoothing));
  return json;
}

std::string to_string(duel::Outcome outcome) {
  constexpr std::array names{"win", "loss", "draw", "stall"};
  return names.at(static_cast<std::size_t>(outcome));
}

}  // namespace ninthpick
