#include "sim/duel/casting.hpp"

#include <utility>

namespace ninthpick::duel {
namespace {

bool is_affordable(const DuelPlay& play, const Board& board) {
  return covers(board.unspent, play.mana) && !(play.spell.body && board.army.full());
}

/// Calls `take` with each target until it returns true, and says whether it did.
template <class Take>
bool any_target(std::uint16_t place, const Board& caster, const Board& opponent, Take take) {
  const Spell& spell = caster.play(place).spell;
  if (spell.removal) {
    for (const std::size_t victim : Places{victims_of(*spell.removal, caster, opponent)}) {
      if (take(Cast{place, static_cast<std::uint8_t>(victim)})) return true;
    }
    if (spell.removal->or_player && take(Cast{place, Cast::at_opponent})) return true;
  }
  return (!spell.removal || spell.body) && take(Cast{place});
}

/// The same for every legal cast, the dearest card first.
template <class Take>
bool any_cast(const Side& caster, const Board& opponent, Take take) {
  const DuelDeck& deck = *caster.board.deck;
  const unsigned mana = caster.board.unspent.lane(0);
  // Each card that may be affordable, once. Sifting them takes no branch that the processor could not
  // predict.
  std::array<CardKind, limits::deck_cards + 1> cards;
  std::size_t count = 0;
  int last = goldfish::no_card;
  for (const CardKind card : caster.secrets.hand) {
    cards[count] = card;
    count += std::size_t{deck.cheapest[card] <= mana} & std::size_t{std::exchange(last, card) != card};
  }
  while (count-- > 0) {
    for (const std::uint16_t place : deck.of_card[cards[count]].spells) {
      if (is_affordable(caster.board.play(place), caster.board) &&
          any_target(place, caster.board, opponent, take))
        return true;
    }
  }
  return false;
}

}  // namespace

Squad victims_of(const Removal& removal, const Board& caster, const Board& opponent) {
  int damage = removal.damage;
  if (removal.kind == Removal::Kind::bite) {
    for (const Creature& biter : caster.army) damage = std::max(damage, removal.damage + biter.body.power);
    if (caster.army.empty()) return 0;
  }
  return those(opponent.army, [&](const Creature& creature) {
    const Body& body = creature.body;
    const DuelPlay& play = opponent.play(creature.play);
    return (removal.kind == Removal::Kind::destroy || damage >= body.toughness) &&
           removal.power.hold(body.power) && removal.toughness.hold(body.toughness) &&
           removal.mana_value.hold(play.source.value) && (body.keywords & removal.with) == removal.with &&
           !body.has_any(removal.without) && (play.colors & removal.not_of).empty() &&
           (creature.tapped || !removal.tapped);
  });
}

Casts legal_casts(const Side& caster, const Board& opponent) {
  Casts casts;
  any_cast(caster, opponent, [&](Cast cast) {
    casts.push_back(cast);
    return casts.full();
  });
  return casts;
}

bool has_legal_cast(const Side& caster, const Board& opponent) {
  return any_cast(caster, opponent, [](Cast) { return true; });
}

bool is_legal(Cast cast, const Side& caster, const Board& opponent) {
  if (cast.play >= caster.board.deck->plays.size()) return false;
  const DuelPlay& play = caster.board.play(cast.play);
  return play.source.type == goldfish::Play::Type::spell &&
         std::ranges::find(caster.secrets.hand, play.source.card) != caster.secrets.hand.end() &&
         is_affordable(play, caster.board) &&
         any_target(cast.play, caster.board, opponent, [&](Cast legal) { return legal == cast; });
}

}  // namespace ninthpick::duel
