// The pairs of cards whose picks go together beyond what colours explain, and by more than noise.
#pragma once

#include <optional>

#include "ratings/counts/standings.hpp"
#include "ratings/model/pick_model.hpp"

namespace ninthpick {

/// The share of the pairs reported that are expected to be chance. Where colours explain everything, it is
/// also the chance of reporting any.
inline constexpr double pair_level = 0.05;

enum class PairKind : std::uint8_t {
  taken_together,   ///< A drafter who holds one takes the other more.
  passed_together,  ///< A drafter who turned one down takes the other less.
  kept_apart        ///< A drafter who holds one takes the other less.
};

inline constexpr std::array pair_kinds{PairKind::taken_together, PairKind::passed_together,
                                       PairKind::kept_apart};

struct CardPair {
  PairKind kind = PairKind::taken_together;
  CardSlot card = 0;  ///< The one asked about, else the first by name.
  CardSlot partner = 0;
  std::size_t offers = 0;  ///< The packs that showed such a drafter the other card.
  double taken = 0;        ///< The share of those from which it was taken.
  Estimate difference;     ///< That share, less what colours and strength predict.
  double q_value = 1;      ///< The least pair_level at which it would be reported.

  [[nodiscard]] double expected() const { return taken - difference.value; }
};

struct CardPairs {
  std::size_t tested = 0;           ///< The pairs that met often enough to be judged.
  std::size_t inferred_colors = 0;  ///< The cards whose colours come from the pools, not the catalogue.
  std::size_t cards_left_out = 0;   ///< The least seen, where there are too many cards to pair them all.
  std::vector<CardPair> pairs;  ///< By kind; then by the end of the interval nearest zero, furthest first.
};

/// The model gives only the cards' strengths. With `card`, only its pairs are tested.
[[nodiscard]] CardPairs find_pairs(const PickModel& model, const Choices& choices,
                                   std::optional<CardSlot> card = {}, unsigned threads = 0);

struct AllPairs {
  CardPairs of_set;
  /// By CardSlot, as find_pairs gives them for that card; but none for basic lands and the cards left out.
  std::vector<CardPairs> of_card;
};

/// For about the cost of one call of find_pairs.
[[nodiscard]] AllPairs find_all_pairs(const PickModel& model, const Choices& choices, unsigned threads = 0);

}  // namespace ninthpick
