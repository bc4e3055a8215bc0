#include "reports/sim_report.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/text.hpp"
#include "reports/credit.hpp"

namespace ninthpick {

Json json_of(const Proportion& share) {
  return {{"p", share.p}, {"low", share.low}, {"high", share.high}};
}

Json json_of(const Mean& mean) {
  return {{"value", mean.value}, {"low", mean.low}, {"high", mean.high}};
}

Cell cell_of(const Proportion& share) {
  const Cell cell = Cell::share(share.p, 1);
  // Rounded up, so that no simulated figure passes for an exact one.
  const double margin = std::ceil(1000 * std::max(share.high - share.p, share.p - share.low)) / 10;
  return share.low == share.high ? cell : cell.shown_as(fmt::format("{} ±{:.1f}", cell.shown(), margin));
}

Cell cell_of(const Mean& mean) {
  const Cell cell = Cell::number(mean.value, 2);
  return mean.low == mean.high ? cell
                               : cell.shown_as(fmt::format("{} ±{:.2f}", cell.shown(),
                                                           std::ceil(100 * (mean.high - mean.value)) / 100));
}

std::string_view to_string(PlayOrder order) {
  return order == PlayOrder::play ? "play" : "draw";
}

std::string_view to_string(MulliganRule rule) {
  return rule == MulliganRule::none ? "none" : rule == MulliganRule::lands ? "lands" : "best";
}

std::string_view to_string(Smoothing smoothing) {
  return smoothing == Smoothing::arena ? "arena" : "none";
}

std::string deck_line(const SimDeck& deck) {
  return fmt::format("{}: {}, {}{}", deck.name, count_of(deck.library.size(), "card"),
                     count_of(static_cast<std::size_t>(deck.lands()), "land"),
                     deck.suggested ? " (a suggested deck, not the drafter's own)" : "");
}

std::vector<std::string> simplified_lines(const SimDeck& deck, Language language) {
  std::vector<std::string> lines;
  for (const SimCard& card : deck.cards) {
    for (const auto& note : card.simplified) lines.push_back(card.entry.card.name_in(language) + ": " + note);
  }
  return lines;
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

void add_sim_notes(Table& table, const SimDeck& deck, Language language, std::uint64_t seed,
                   std::uint64_t games) {
  const auto simplified = simplified_lines(deck, language);
  if (!simplified.empty()) table.add_note("Simplified:");
  for (const auto& line : simplified) table.add_note("  " + line);
  if (games > 0)
    table.add_note(fmt::format("Seed {}, {}. ± is a 95% interval, and covers sampling error only.", seed,
                               count_of(games, "game")));
  table.set_credit(data_credit({&deck.source, 1}));
}

}  // namespace ninthpick
