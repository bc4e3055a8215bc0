// Who makes a duel's choices. A player is shown a View, which has no way to the opponent's hand or to the
// order of either library.
#pragma once

#include <memory>

#include "sim/duel/duel.hpp"

namespace ninthpick::duel {

/// The game as the player who has the choice sees it. Both decks' lists are known.
class View {
 public:
  explicit View(const Duel& duel) : duel_(duel), viewer_(duel.chooser()) {}

  [[nodiscard]] Phase phase() const { return duel_.phase(); }
  [[nodiscard]] const Board& me() const { return duel_.side(viewer_).board; }
  [[nodiscard]] const Board& opponent() const { return duel_.side(1 - viewer_).board; }
  [[nodiscard]] const CardList& hand() const { return duel_.side(viewer_).secrets.hand; }
  [[nodiscard]] std::size_t library_size() const { return duel_.side(viewer_).secrets.library.size(); }
  [[nodiscard]] Casts casts() const { return duel_.casts(); }
  [[nodiscard]] Battle battle() const { return duel_.battle(); }
  /// A whole game that fits what is seen, to try moves on.
  [[nodiscard]] Duel guess(Random& random) const { return duel_.guess(viewer_, random); }

 private:
  const Duel& duel_;
  std::size_t viewer_;
};

/// It keeps nothing between choices, so any thread may use it.
class Player {
 public:
  virtual ~Player() = default;

  /// One of View::casts(), or nothing to end the main phase.
  [[nodiscard]] virtual std::optional<Cast> cast(const View& view, Random& random) const = 0;
  [[nodiscard]] virtual Squad attack(const View& view, Random& random) const = 0;
  [[nodiscard]] virtual Blocks block(const View& view, Random& random) const = 0;
};

/// Makes the choice that is due. The game must not be over.
void play_move(Duel& duel, const Player& player, Random& random);
/// To the end. `first` has side 0.
void play_out(Duel& duel, const Player& first, const Player& second, Random& random);

}  // namespace ninthpick::duel
