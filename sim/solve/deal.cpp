#include "sim/solve/deal.hpp"

#include <utility>

#include "sim/duel/cards/coverage.hpp"
#include "sim/duel/mana_base.hpp"

namespace ninthpick::solve {
namespace {

using namespace duel;

/// Of equal cost, the one worth most.
std::optional<std::uint16_t> dearest_creature(const Side& side) {
  const Board& board = side.board;
  const auto rank = [&](std::uint16_t place) {
    return std::pair(board.play(place).source.value, board.play(place).worth);
  };
  std::optional<std::uint16_t> dearest;
  for (const CardKind card : side.secrets.hand) {
    for (const std::uint16_t place : board.deck->of_card[card].spells) {
      const DuelPlay& play = board.play(place);
      if (play.spell.body && covers(board.unspent, play.mana) && (!dearest || rank(place) > rank(*dearest)))
        dearest = place;
    }
  }
  return dearest;
}

/// The side's army serves as its roster. False if it has no room for one.
bool cast_creatures(Side& side, Scribe scribe) {
  Board& board = side.board;
  while (const auto place = dearest_creature(side)) {
    if (board.army.full()) return false;
    const DuelPlay& play = board.play(*place);
    scribe.note(
        {.kind = Event::Kind::casts, .card = play.source.card, .play = *place, .amount = play.source.value});
    board.unspent = board.unspent - play.mana;
    side.show(play.source.card);
    Body body = play.spell.body.value_or(Body{});
    // What is cast after combat has no use for haste, and without it more bodies are equal.
    body.keywords &= static_cast<Keywords>(~keyword::haste);
    enlist(board.army, {.body = body, .worth = play.worth, .play = *place});
  }
  return true;
}

void schedule_arrivals(Deal& deal) {
  std::array<Squad, 2> arrived{};
  for (const std::vector<Event>& events : deal.events) {
    const std::size_t side = side_at(deal.game.plies());
    const Squad before = arrived[side];
    for (const Event& event : events) {
      if (event.kind != Event::Kind::casts) continue;
      const Squad copies = those(deal.game.rosters[side], [&](const Creature& creature) {
        return std::cmp_equal(creature.play, event.play);
      });
      arrived[side] |= only(first_of(copies & ~arrived[side]));
    }
    deal.game.arrivals.push_back(arrived[side] ^ before);
  }
}

}  // namespace

Deal deal_game(const Seats& decks, std::uint64_t seed, const DrawRules& rules) {
  Random random(seed);
  std::array sides{deal_side(*decks[0], PlayOrder::play, Random(random.next())),
                   deal_side(*decks[1], PlayOrder::draw, Random(random.next()))};
  Deal deal{.game = {.life = {starting_life, starting_life}, .crowd = rules.crowd}};
  for (std::size_t which = 0; which < sides.size(); ++which) {
    deal.hands[which].assign(sides[which].secrets.hand.begin(), sides[which].secrets.hand.end());
    deal.mulligans[which] = sides[which].board.mulligans;
  }
  const auto is_short = [&](const Side& side) {
    return std::cmp_less(side.secrets.library.size(), rules.library);
  };
  for (int ply = 0;; ++ply) {
    Side& side = sides[side_at(ply)];
    std::vector<Event> events;
    const Scribe scribe{&events, side_at(ply)};
    if ((ply > 0 && !draw_card(side.secrets, scribe)) || std::ranges::any_of(sides, is_short)) break;
    side.board.unspent = side.board.sources;
    play_land(side, scribe);
    deal.game.cut_short = !cast_creatures(side, scribe);
    if (deal.game.cut_short) break;
    deal.events.push_back(std::move(events));
  }
  deal.game.rosters = {sides[0].board.army, sides[1].board.army};
  schedule_arrivals(deal);
  return deal;
}

std::vector<CardModel> solver_models(const DuelDeck& deck) {
  std::vector<CardModel> models = deck.models;
  for (std::size_t card = 0; card < models.size(); ++card) {
    bool has_body = false;
    bool has_more = false;
    for (const std::uint16_t place : deck.of_card[card].spells) {
      const DuelPlay& play = deck.plays[place];
      has_body = has_body || play.spell.body;
      has_more = has_more || play.spell != Spell{.body = play.spell.body} || play.source.effect != nullptr;
    }
    if (!has_body) {
      models[card] = {.modelled = Modelled::not_at_all, .left_out = {"it makes no creature"}};
    } else if (has_more) {
      models[card].modelled = Modelled::in_part;
      models[card].left_out.emplace_back("all but its body");
    }
  }
  return models;
}

}  // namespace ninthpick::solve
