// Real decks with their real wins and losses, and how well anything could foretell those.
#pragma once

#include <filesystem>
#include <span>

#include "core/cards/card_lookup.hpp"
#include "core/decks/resolved_deck.hpp"
#include "core/support/intervals.hpp"

namespace ninthpick::test {

struct PlayedDeck {
  ResolvedDeck deck;
  std::string main_colors;
  int wins = 0;
  int losses = 0;

  [[nodiscard]] double win_rate() const { return static_cast<double>(wins) / (wins + losses); }
};

/// From a gzipped table: draft_id, rank, main_colors, splash_colors, a deck_NAME for each card, wins, losses.
[[nodiscard]] std::vector<PlayedDeck> read_played_decks(const std::filesystem::path& file,
                                                        const CardLookup& cards);

/// Pearson's, with Fisher's 95% interval.
[[nodiscard]] Mean correlation(std::span<const double> a, std::span<const double> b);

/// The true win rates, of deck and player together, taken to have a beta distribution.
struct TrueRates {
  double mean = 0;
  Mean spread;  ///< Their standard deviation, with its 95% interval by profile likelihood.
};

/// By maximum likelihood, which the rule that ends an event does not bias. It takes a deck's games to be
/// alike, so where winners are paired with winners it finds less spread than there is.
[[nodiscard]] TrueRates fit_true_rates(std::span<const PlayedDeck> decks);

/// The correlation of such true rates with those seen in one event, which ends at seven wins or three losses.
/// No forecast can do better.
[[nodiscard]] double ceiling_of(double mean, double spread);

}  // namespace ninthpick::test
