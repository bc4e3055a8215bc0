#include "sim/duel/duel.hpp"

#include <stdexcept>

#include "sim/duel/casting.hpp"
#include "sim/duel/mana_base.hpp"

namespace ninthpick::duel {
namespace {

void require(bool legal, const char* move) {
  if (!legal) [[unlikely]]
    throw std::logic_error(std::string("a duel's player made an illegal move: ") + move);
}

bool is_main(Phase phase) {
  return phase == Phase::first_main || phase == Phase::second_main;
}

Event about(Event::Kind kind, const Board& board, std::size_t creature) {
  const std::uint16_t play = board.army[creature].play;
  return {.kind = kind, .card = board.play(play).source.card, .play = play};
}

/// The cards of the deck that are not known to be elsewhere, in the deck's order.
void deal_afresh(Side& side, bool hand_is_known, Random& random) {
  std::array<std::uint8_t, limits::deck_cards> elsewhere{};
  Secrets& secrets = side.secrets;
  for (const CardKind card : side.board.shown) ++elsewhere[card];
  const std::size_t unknown = hand_is_known ? 0 : secrets.hand.size();
  if (!hand_is_known) secrets.hand.clear();
  for (const CardKind card : secrets.hand) ++elsewhere[card];
  CardList unseen;
  for (const CardKind card : side.board.deck->sim.library) {
    if (elsewhere[card] == 0) {
      unseen.push_back(card);
    } else {
      --elsewhere[card];
    }
  }
  secrets.library.reset(unseen);
  secrets.shuffle = Random(random.next());
  for (std::size_t card = 0; card < unknown; ++card) secrets.receive(secrets.library.draw(secrets.shuffle));
}

}  // namespace

Duel::Duel(const Side& first, const Side& second, int turns, std::vector<Event>* events)
    : sides_{first, second}, events_(events), last_turn_(turns) {
  for (std::size_t which = 0; events != nullptr && which < sides_.size(); ++which) {
    for (const CardKind card : sides_[which].secrets.hand)
      scribe(which).note({.kind = Event::Kind::keeps, .card = card, .amount = sides_[which].board.mulligans});
  }
  if (begin_turn()) enter(Phase::first_main);
}

Outcome Duel::outcome_for(std::size_t which) const {
  if (lost_[which]) return lost_[1 - which] ? Outcome::draw : Outcome::loss;
  return lost_[1 - which] ? Outcome::win : Outcome::stall;
}

Casts Duel::casts() const {
  return legal_casts(sides_[active_], sides_[1 - active_].board);
}

Battle Duel::battle() const {
  const Board& defender = sides_[1 - active_].board;
  return {sides_[active_].board.army, attacking_, defender.army, able_to_block(defender.army), defender.life};
}

void Duel::cast(Cast spell) {
  Side& caster = sides_[active_];
  const std::size_t other = 1 - active_;
  require(is_main(phase_) && is_legal(spell, caster, sides_[other].board), "a cast");
  const DuelPlay& play = caster.board.play(spell.play);
  const bool kills = spell.target < most_creatures;
  scribe(active_).note({.kind = Event::Kind::casts,
                        .card = play.source.card,
                        .play = spell.play,
                        .other = kills ? sides_[other].board.army[spell.target].play : Event::none,
                        .amount = play.source.value});
  caster.board.unspent = caster.board.unspent - play.mana;
  caster.show(play.source.card);
  if (play.spell.body)
    enlist(caster.board.army,
           {.body = *play.spell.body, .worth = play.worth, .play = spell.play, .fresh = true});
  if (kills) bury(other, only(spell.target));
  change_life(other, -spell.face_damage(play.spell));
  change_life(active_, play.spell.life);
  if (play.source.effect != nullptr) {
    lost_[active_] = !resolve_effect(caster, play, scribe(active_));
    if (lost_[active_]) scribe(active_).note({.kind = Event::Kind::decked});
    if (!land_played_ && !lost_[active_]) land_played_ = play_land(caster, scribe(active_));
  }
  if (!check_for_losers()) enter(phase_);
}

void Duel::pass() {
  require(is_main(phase_), "a pass");
  if (phase_ == Phase::first_main) {
    enter(Phase::attack);
  } else if (next_turn()) {
    enter(Phase::first_main);
  }
}

void Duel::attack(Squad attackers) {
  Board& board = sides_[active_].board;
  require(phase_ == Phase::attack && (attackers == 0 || (attackers & ~able_to_attack(board.army)) == 0),
          "an attack");
  attacking_ = attackers;
  for (const std::size_t place : Places{attackers}) {
    if (!board.army[place].body.has_any(keyword::vigilance)) board.army[place].tapped = true;
    scribe(active_).note(about(Event::Kind::attacks, board, place));
  }
  enter(attackers == 0 ? Phase::second_main : Phase::block);
}

void Duel::block(const Blocks& blocks) {
  require(phase_ == Phase::block && is_legal(battle(), blocks), "a block");
  deal_damage(blocks);
  if (!check_for_losers()) enter(Phase::second_main);
}

Duel Duel::guess(std::size_t viewer, Random& random) const {
  Duel guessed = *this;
  guessed.events_ = nullptr;
  // It would tell a blocker that the attacker's hand has nothing to cast.
  if (viewer != active_) guessed.cast_out_ = false;
  deal_afresh(guessed.sides_[viewer], true, random);
  deal_afresh(guessed.sides_[1 - viewer], false, random);
  return guessed;
}

void Duel::enter(Phase phase) {
  for (phase_ = phase;;) {
    const Side& side = sides_[active_];
    const Board& opponent = sides_[1 - active_].board;
    switch (phase_) {
      case Phase::first_main:
        if (has_legal_cast(side, opponent)) return;
        // Combat makes nothing castable, unless it makes room.
        cast_out_ = !side.board.army.full();
        [[fallthrough]];
      case Phase::attack:
        phase_ = Phase::attack;
        if (std::ranges::any_of(side.board.army, &Creature::can_attack)) return;
        phase_ = Phase::second_main;
        break;
      case Phase::block:
        if (std::ranges::any_of(opponent.army, &Creature::can_block)) return;
        deal_damage({});
        if (check_for_losers()) return;
        phase_ = Phase::second_main;
        break;
      case Phase::second_main:
        if ((!cast_out_ && has_legal_cast(side, opponent)) || !next_turn()) return;
        phase_ = Phase::first_main;
        break;
      case Phase::over: return;
    }
  }
}

bool Duel::next_turn() {
  if (active_ == 1) {
    const auto& [first, second] = std::tie(sides_[0].board, sides_[1].board);
    if (turn_ == lead_turn) {
      lead_ = Lead{first.life - second.life,
                   worth_of(first.army, all_of(first.army)) - worth_of(second.army, all_of(second.army))};
    }
    if (turn_ >= last_turn_) {
      phase_ = Phase::over;
      return false;
    }
    ++turn_;
  }
  active_ = 1 - active_;
  return begin_turn();
}

bool Duel::begin_turn() {
  Side& side = sides_[active_];
  scribe(active_).note({.kind = Event::Kind::turn, .amount = turn_});
  for (Creature& creature : side.board.army) creature.tapped = creature.fresh = false;
  side.board.unspent = side.board.sources;
  cast_out_ = false;
  if ((turn_ > 1 || active_ == 1) && !draw_card(side.secrets, scribe(active_))) {
    scribe(active_).note({.kind = Event::Kind::decked});
    lost_[active_] = true;
    return !check_for_losers();
  }
  land_played_ = play_land(side, scribe(active_));
  return true;
}

void Duel::deal_damage(const Blocks& blocks) {
  const std::size_t other = 1 - active_;
  const Clash result = fight(battle(), blocks);
  if (events_ != nullptr) {
    for (const std::size_t attacker : Places{attacking_}) {
      for (const std::size_t blocker : Places{blocks[attacker]}) {
        Event event = about(Event::Kind::blocks, sides_[other].board, blocker);
        event.other = sides_[active_].board.army[attacker].play;
        event.amount = size_of(attacking_ & (only(attacker) - 1));
        scribe(other).note(event);
      }
    }
    for (const auto& [which, dead] :
         {std::pair(active_, result.dead_attackers()), {other, result.dead_blockers()}}) {
      for (const std::size_t place : Places{dead})
        scribe(which).note(about(Event::Kind::dies, sides_[which].board, place));
    }
  }
  bury(active_, result.dead_attackers());
  bury(other, result.dead_blockers());
  change_life(other, -result.life_lost());
  change_life(active_, result.life_gained());
  attacking_ = 0;
}

void Duel::change_life(std::size_t which, int by) {
  if (by == 0) return;
  sides_[which].board.life += by;
  scribe(which).note({.kind = Event::Kind::life, .amount = sides_[which].board.life});
}

void Duel::bury(std::size_t which, Squad dead) {
  Board& board = sides_[which].board;
  for (const std::size_t place : Places{dead}) {
    const DuelPlay& play = board.play(board.army[place].play);
    if (play.source.effect != nullptr) lose_source(board, play.effect_mana);
  }
  remove_all(board.army, dead);
}

bool Duel::check_for_losers() {
  for (std::size_t which = 0; which < sides_.size(); ++which)
    lost_[which] = lost_[which] || sides_[which].board.life <= 0;
  if (lost_[0] || lost_[1]) phase_ = Phase::over;
  return phase_ == Phase::over;
}

}  // namespace ninthpick::duel
