#include "reports/decks/sim_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/support/text.hpp"
#include "reports/format/credit.hpp"

namespace ninthpick {

Json json_of(const Proportion& share) {
  return {{"p", share.p}, {"low", share.low}, {"high", share.high}};
}

Json json_of(const Mean& mean) {
  return {{"value", mean.value}, {"low", mean.low}, {"high", mean.high}};
}

Json figure_json(const Mean& mean, bool share) {
  return share ? json_of(Proportion{mean.value, mean.low, mean.high}) : json_of(mean);
}

Json turn_json(std::size_t turn, const TurnFigures& figures) {
  return {{"turn", turn},
          {"land_drop", json_of(figures.land_drop)},
          {"mana_used", json_of(figures.mana_used)},
          {"spells_cast", json_of(figures.spells_cast)},
          {"dead_turn", json_of(figures.dead_turn)}};
}

Json deal_rules_json(MulliganRule rule, Smoothing smoothing) {
  return {{"mulligan_rule", to_string(rule)}, {"smoothing", to_string(smoothing)}};
}

std::string margin_text(const Mean& mean, double scale, int decimals) {
  if (mean.low == mean.high) return {};
  const double steps = std::pow(10.0, decimals);
  const double arm = std::max(mean.high - mean.value, mean.value - mean.low);
  return fmt::format(" ±{:.{}f}", std::ceil(scale * steps * arm) / steps, decimals);
}

Cell cell_of(const Proportion& share, int decimals) {
  const Cell cell = Cell::share(share.p, decimals);
  return cell.shown_as(cell.shown() + margin_text({share.p, share.low, share.high}, 100, decimals));
}

Cell cell_of(const Mean& mean) {
  const Cell cell = Cell::number(mean.value, 2);
  return cell.shown_as(cell.shown() + margin_text(mean, 1, 2));
}

std::string deal_rules_text(MulliganRule rule, Smoothing smoothing) {
  constexpr std::array<std::string_view, mulligan_rule_names.size()> words{
      "No mulligans", "London mulligans by land count", "London mulligans, played best for the curve value"};
  return fmt::format("{}{}", words.at(static_cast<std::size_t>(rule)),
                     smoothing == Smoothing::arena ? "; Arena's best-of-one hands" : "");
}

std::string seed_line(std::uint64_t seed, std::uint64_t games, std::string_view where) {
  if (games == 0) return "Every figure is exact: no game was simulated.";
  return fmt::format("Seed {}, {} {}. ± is a 95% interval, and covers sampling error only.", seed,
                     count_of(games, "game"), where);
}

std::string counted_list(std::span<const std::string> names) {
  std::vector<std::string> parts;
  for (auto name = names.begin(); name != names.end(); ++name) {
    if (std::find(names.begin(), name, *name) != name) continue;
    const auto copies = std::ranges::count(names, *name);
    parts.push_back(copies > 1 ? fmt::format("{} {}", copies, *name) : *name);
  }
  return join(parts, "; ");
}

const std::string& face_name(const SimCard& card, const Use& use, Language language) {
  const CardFace* face = card.face_of(use);
  if (face == nullptr || card.entry.card.faces.size() == 1) return card.entry.card.name_in(language);
  if (!face->printed_name.empty()) return face->printed_name;
  return language == Language::japanese && !face->name_ja.empty() ? face->name_ja : face->name;
}

std::string deck_line(const SimDeck& deck) {
  const std::string_view whose = deck.suggested        ? " (a suggested deck, not the drafter's own)"
                                 : deck.source.empty() ? ""
                                                       : " (the drafter's own deck)";
  return fmt::format("{}: {}, {}{}", deck.name, count_of(deck.library.size(), "card"),
                     count_of(static_cast<std::size_t>(deck.lands()), "land"), whose);
}

Json deck_json(const SimDeck& deck, Language language) {
  Json simplified = Json::array();
  for (const SimCard& card : deck.cards) {
    for (const auto& note : card.simplified)
      simplified.push_back({{"name", card.entry.card.name_in(language)}, {"note", note}});
  }
  return {{"deck", deck.name},
          {"cards", deck.library.size()},
          {"lands", deck.lands()},
          {"suggested", deck.suggested},
          {"credit", text_or_null(data_credit({&deck.source, 1}))},
          {"simplified", std::move(simplified)}};
}

void add_simplified_notes(Table& table, std::span<const SimDeck> decks, Language language) {
  std::set<std::string> lines;
  for (const SimDeck& deck : decks) {
    for (const SimCard& card : deck.cards) {
      for (const auto& note : card.simplified)
        lines.insert(fmt::format("  {}: {}", card.entry.card.name_in(language), note));
    }
  }
  if (!lines.empty()) table.add_note("Simplified:");
  for (const std::string& line : lines) table.add_note(line);
}

void add_sim_notes(Table& table, const SimDeck& deck, Language language, std::uint64_t seed,
                   std::uint64_t games) {
  add_simplified_notes(table, {&deck, 1}, language);
  table.add_note(seed_line(seed, games));
  table.set_credit(data_credit({&deck.source, 1}));
}

}  // namespace ninthpick
