// The five-turn efficiency model of the paper "Mulligan" on simulace.info: a hand of seven against six fresh
// cards, by how much of each turn's mana is spent.
#pragma once

#include <tuple>

#include "sim/mana/mana_pool.hpp"
#include "sim/mulligan/hand_model.hpp"

namespace ninthpick {

inline constexpr int classic_turns = 5;

/// One game under the model's rules, a turn at a time. Spells do nothing but cost mana.
class ClassicGame {
 public:
  /// The deck must outlive it.
  explicit ClassicGame(const SimDeck& deck);

  void start(std::span<const CardKind> hand);
  void draw(CardKind card) { hand_.push_back(card); }
  /// Plays the land that lets the dearest spell be cast, else the one that evens out the colours in play.
  /// Returns the land that came into play, which a fetch land takes from the library.
  std::optional<CardKind> play_land(Library& library);
  /// From the dearest spell down, while mana lasts. It ends the turn.
  TurnRecord cast_spells();

 private:
  struct LandPlay {
    CardKind from_hand = 0;
    CardKind land = 0;
    bool tapped = false;
  };
  using Merit = std::tuple<bool, int, double, bool>;

  [[nodiscard]] Merit merit_of(const LandPlay& play);
  [[nodiscard]] double evening_of(const LandFace& land) const;

  const SimDeck& deck_;
  std::vector<int> costs_;  ///< Each kind's mana value; negative if it is never cast.
  unsigned wanted_ = 0;     ///< The kinds of mana that the deck's spells ask for.
  std::vector<CardKind> hand_;
  std::vector<LandPlay> plays_;
  ManaPool mana_;
  int lands_ = 0;
};

/// (4 × the share of the turn's number spent in mana + 0, 1 or 0.8 for no, one or more spells) ÷ 5
[[nodiscard]] double turn_efficiency(const TurnRecord& record, int turn);

[[nodiscard]] std::unique_ptr<HandModel> classic_model(const SimDeck& deck);

}  // namespace ninthpick
