// A drafter's pool, seen only as colours. Two cards of the same colours and strength are the same to it, so
// nothing built on it can learn that particular cards go together.
#pragma once

#include <span>
#include <vector>

#include "ratings/choices/card_table.hpp"

namespace ninthpick {

struct ColoredCard {
  CardTraits traits;
  float rating = 0;
  float pull = 1;  ///< How strongly holding it commits a drafter to its colours; 1 is usual.
};

/// One rating for each card.
[[nodiscard]] std::vector<ColoredCard> colored_cards(std::span<const CardTraits> traits,
                                                     std::span<const double> ratings);

using ColorFloats = std::array<float, all_colors.size()>;

/// That of the card's scarcest colour, or for a hybrid its commonest; zero for a colourless card.
[[nodiscard]] float in_colors_of(const ColorFloats& values, const CardTraits& card);

class ColorPool {
 public:
  ColorPool() { leaning_.fill(1.0F / pair_count); }

  void take(const ColoredCard& card);

  /// From 0 to about 1 over a draft.
  [[nodiscard]] float progress() const;
  /// Each colour's share of the pool: by cards, by their pull, and by the latest picks. They start at zero.
  [[nodiscard]] const ColorFloats& by_count() const { return by_count_; }
  [[nodiscard]] const ColorFloats& by_pull() const { return by_pull_; }
  [[nodiscard]] const ColorFloats& by_recency() const { return by_recency_; }
  /// The chance that the pool ends as a pair that can play the card; zero for a colourless one.
  [[nodiscard]] float playable(const CardTraits& card) const;

 private:
  float size_ = 0;
  float pull_ = 0;
  ColorFloats by_count_{};
  ColorFloats by_pull_{};
  ColorFloats by_recency_{};
  std::array<float, pair_count> pull_in_pair_{};
  std::array<float, pair_count> leaning_{};
};

}  // namespace ninthpick
