#include "sim/duel/player.hpp"

namespace ninthpick::duel {

void play_move(Duel& duel, const Player& player, Random& random) {
  const View view(duel);
  if (duel.phase() == Phase::attack) {
    duel.attack(player.attack(view, random));
  } else if (duel.phase() == Phase::block) {
    duel.block(player.block(view, random));
  } else if (const std::optional<Cast> cast = player.cast(view, random)) {
    duel.cast(*cast);
  } else {
    duel.pass();
  }
}

void play_out(Duel& duel, const Player& first, const Player& second, Random& random) {
  while (duel.phase() != Phase::over) play_move(duel, duel.chooser() == 0 ? first : second, random);
}

}  // namespace ninthpick::duel
