// One game between two decks, as a value that moves on from one choice to the next. It is a model of creature
// combat, not a rules engine: docs/duels.md lists what it leaves out.
#pragma once

#include "sim/duel/combat.hpp"
#include "sim/duel/events.hpp"
#include "sim/duel/side.hpp"

namespace ninthpick::duel {

/// A 40-card library lasts 33 turns, so a board that nobody can break is a stall, and no win for the first
/// player.
inline constexpr int usual_turns = 30;

enum class Phase : std::uint8_t { first_main, attack, block, second_main, over };

/// For the side that it is asked about.
enum class Outcome : std::uint8_t { win, loss, draw, stall };

struct Cast {
  static constexpr std::uint8_t no_target = 254;
  static constexpr std::uint8_t at_opponent = 255;

  std::uint16_t play = 0;           ///< In the caster's DuelDeck::plays.
  std::uint8_t target = no_target;  ///< Else a place in the opponent's army.

  /// The life that the opponent loses.
  [[nodiscard]] int face_damage(const Spell& spell) const {
    return spell.burn + (spell.removal && target == at_opponent ? spell.removal->damage : 0);
  }
  bool operator==(const Cast&) const = default;
};

/// Past this many, the dearest cards' casts are the ones that are listed.
using Casts = FixedList<Cast, 128>;

/// Side 0 is on the play. A phase with nothing to choose is skipped. A move that is not legal, or is of
/// another phase, throws std::logic_error.
class Duel {
 public:
  /// After `turns` turns each it is a stall. `events`, if given, must outlive the game.
  Duel(const Side& first, const Side& second, int turns = usual_turns, std::vector<Event>* events = nullptr);

  [[nodiscard]] Phase phase() const { return phase_; }
  /// From 1. Both players have a turn of each number.
  [[nodiscard]] int turn() const { return turn_; }
  [[nodiscard]] std::size_t active() const { return active_; }
  /// Who has the choice: the active player, but for blocks.
  [[nodiscard]] std::size_t chooser() const { return phase_ == Phase::block ? 1 - active_ : active_; }
  [[nodiscard]] const Side& side(std::size_t which) const { return sides_[which]; }
  /// Once it is over.
  [[nodiscard]] Outcome outcome_for(std::size_t which) const;

  /// In a main phase, and never empty there. Copies of a card are listed once.
  [[nodiscard]] Casts casts() const;
  /// In the block phase.
  [[nodiscard]] Battle battle() const;

  void cast(Cast spell);
  /// Ends a main phase.
  void pass();
  /// Of able_to_attack(army); it may be empty.
  void attack(Squad attackers);
  void block(const Blocks& blocks);

  /// The same game as far as `viewer` can tell, with the opponent's hand and both libraries dealt afresh. It
  /// depends on nothing that the viewer cannot see, and records no events.
  [[nodiscard]] Duel guess(std::size_t viewer, Random& random) const;

  /// After both players' fifth turns: the first's life and board, less the second's. Nothing if it ended
  /// sooner.
  struct Lead {
    int life = 0;
    int worth = 0;
  };
  static constexpr int lead_turn = 5;
  [[nodiscard]] const std::optional<Lead>& early_lead() const { return lead_; }

 private:
  [[nodiscard]] Scribe scribe(std::size_t which) const { return {events_, which}; }
  /// Moves on to the first choice in or after this phase.
  void enter(Phase phase);
  /// False if the game ends instead.
  bool next_turn();
  bool begin_turn();
  void deal_damage(const Blocks& blocks);
  void change_life(std::size_t which, int by);
  void bury(std::size_t which, Squad dead);
  /// Says whether it is over.
  bool check_for_losers();

  std::array<Side, 2> sides_;
  std::array<bool, 2> lost_{};
  std::vector<Event>* events_;
  std::optional<Lead> lead_;
  int last_turn_;
  int turn_ = 1;
  std::size_t active_ = 0;
  Squad attacking_ = 0;
  Phase phase_ = Phase::first_main;
  bool land_played_ = false;
  bool cast_out_ = false;  ///< Nothing more can be cast this turn.
};

}  // namespace ninthpick::duel
