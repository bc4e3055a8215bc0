#include "sim/goldfish/opening_odds.hpp"

namespace ninthpick {
namespace {

double ways_to_choose(int from, int count) {
  if (count < 0 || count > from) return 0;
  double ways = 1;
  for (int step = 1; step <= count; ++step) ways = ways * (from - count + step) / step;
  return ways;
}

}  // namespace

double chance_of_lands(LandCount library, int drawn, int lands) {
  return ways_to_choose(library.lands, lands) * ways_to_choose(library.cards - library.lands, drawn - lands) /
         ways_to_choose(library.cards, drawn);
}

std::array<double, hand_size + 1> seven_card_odds(LandCount deck, Smoothing smoothing) {
  std::array<double, hand_size + 1> plain{};
  std::array<double, hand_size + 1> weight{};
  for (std::size_t lands = 0; lands < plain.size(); ++lands) {
    plain[lands] = chance_of_lands(deck, hand_size, static_cast<int>(lands));
    weight[lands] = smoothing_weight(static_cast<int>(lands), deck.lands, deck.cards);
  }
  if (smoothing == Smoothing::none) return plain;
  std::array<double, hand_size + 1> smoothed{};
  for (std::size_t a = 0; a < plain.size(); ++a) {
    for (std::size_t b = 0; b < plain.size(); ++b) {
      for (std::size_t c = 0; c < plain.size(); ++c) {
        const double share = plain[a] * plain[b] * plain[c] / (weight[a] + weight[b] + weight[c]);
        for (const std::size_t chosen : {a, b, c}) smoothed[chosen] += share * weight[chosen];
      }
    }
  }
  return smoothed;
}

std::vector<KeptOpening> kept_openings(LandCount deck, MulliganRule rule, Smoothing smoothing) {
  const auto odds = seven_card_odds(deck, smoothing);
  std::vector<KeptOpening> openings;
  double reached = 1;
  for (int mulligans = 0; reached > 0; ++mulligans) {
    double thrown_back = 0;
    for (int lands = 0; lands <= hand_size; ++lands) {
      const double chance = reached * odds[static_cast<std::size_t>(lands)];
      if (rule != MulliganRule::none && !keeps_by_lands(lands, mulligans)) {
        thrown_back += chance;
      } else if (chance > 0) {
        openings.push_back({mulligans, lands, lands_to_bottom(lands, mulligans), chance});
      }
    }
    reached = thrown_back;
  }
  return openings;
}

}  // namespace ninthpick
