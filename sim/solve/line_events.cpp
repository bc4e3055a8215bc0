#include "sim/solve/line_events.hpp"

namespace ninthpick::solve {
namespace {

using duel::Event;
using duel::Places;
using Kind = Event::Kind;

void add_combat(std::vector<Event>& events, const Seats& decks, const Game& game, std::size_t attacker,
                const Combat& combat) {
  const auto add = [&](Kind kind, std::size_t side, Squad squad, int other = Event::none, int amount = 0) {
    for (const std::size_t place : Places{squad}) {
      const std::uint16_t play = game.rosters[side][place].play;
      events.push_back({kind, side, decks[side]->plays[play].source.card, play, other, amount});
    }
  };
  add(Kind::attacks, attacker, combat.attack);
  int number = 0;
  for (const std::size_t place : Places{combat.attack})
    add(Kind::blocks, 1 - attacker, combat.blocks[place], game.rosters[attacker][place].play, number++);
  add(Kind::dies, attacker, combat.dead_attackers);
  add(Kind::dies, 1 - attacker, combat.dead_blockers);
}

}  // namespace

std::vector<Event> events_of(const Seats& decks, const Deal& deal, const Line& line) {
  std::vector<Event> events;
  for (std::size_t side = 0; side < deal.hands.size(); ++side) {
    for (const CardKind card : deal.hands[side])
      events.push_back({.kind = Kind::keeps, .side = side, .card = card, .amount = deal.mulligans[side]});
  }
  std::array<int, 2> life = deal.game.life;
  int ply = 0;
  for (const Combat& combat : line.plies) {
    const std::size_t attacker = side_at(ply);
    const std::vector<Event>& fixed = deal.events[static_cast<std::size_t>(ply)];
    const auto after_draw = fixed.begin() + (ply > 0 ? 1 : 0);
    events.push_back({.kind = Kind::turn, .side = attacker, .amount = turn_at(ply++)});
    events.insert(events.end(), fixed.begin(), after_draw);
    add_combat(events, decks, deal.game, attacker, combat);
    for (const std::size_t side : {1 - attacker, attacker}) {
      if (combat.life[side] != life[side])
        events.push_back({.kind = Kind::life, .side = side, .amount = combat.life[side]});
    }
    life = combat.life;
    if (life[1 - attacker] > 0) events.insert(events.end(), after_draw, fixed.end());
  }
  return events;
}

}  // namespace ninthpick::solve
