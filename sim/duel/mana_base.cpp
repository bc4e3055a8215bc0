#include "sim/duel/mana_base.hpp"

#include <tuple>

namespace ninthpick::duel {
namespace {

using goldfish::Play;
using Choices = FixedList<std::uint16_t, 64>;

void add_source(Board& board, const Mana& mana, bool at_once) {
  if (board.sources.lane(0) + mana.lane(0) > goldfish::most_mana) return;
  if (board.unspent.lane(0) != board.sources.lane(0)) [[unlikely]]
    board.unspent = goldfish::settled(board.deck->lanes, board.unspent);
  board.sources = board.sources + mana;
  if (at_once) board.unspent = board.unspent + mana;
}

/// The most mana value that up to `spells` of these cards can be cast for.
int most_cast(const Board& board, std::span<const CardKind> cards, const Mana& mana, int spells = 3) {
  int best = 0;
  for (std::size_t left = cards.size(); left-- > 0 && std::cmp_less(best, mana.lane(0));) {
    if (left + 1 < cards.size() && cards[left] == cards[left + 1]) continue;
    for (const std::uint16_t place : board.deck->of_card[cards[left]].spells) {
      const DuelPlay& play = board.play(place);
      if (!covers(mana, play.mana)) continue;
      const int more = spells > 1 ? most_cast(board, cards.first(left), mana - play.mana, spells - 1) : 0;
      best = std::max(best, std::max(1, play.source.value) + more);
    }
  }
  return best;
}

/// How much the hand wants what the land makes: most in a lane that a spell lacks, else where there is least.
int want_of(const Side& side, const DuelPlay& land) {
  const Board& board = side.board;
  int want = 0;
  for (std::size_t lane = 1; lane < board.deck->lanes.size(); ++lane) {
    if (land.mana.lane(lane) == 0) continue;
    const unsigned held = board.sources.lane(lane);
    const bool lacking = std::ranges::any_of(side.secrets.hand, [&](CardKind card) {
      const auto& spells = board.deck->of_card[card].spells;
      return !spells.empty() && board.play(spells.front()).mana.lane(lane) > held;
    });
    want += static_cast<int>(goldfish::lane_want(held, lacking));
  }
  return 2 * want + (land.mana.lane(0) > 0 ? 1 : 0);
}

Choices lands_in_hand(const Side& side, Play::Type type) {
  Choices lands;
  const CardList& hand = side.secrets.hand;
  const auto first_spell = side.board.deck->first_spell;
  // Most often there is one kind of land in hand, or none, and the rest of it need not be read.
  for (const CardKind* card = hand.begin(); card != hand.end() && *card < first_spell;
       card = *card + 1 < first_spell ? std::upper_bound(card, hand.end(), *card) : hand.end()) {
    for (const std::uint16_t place : side.board.deck->of_card[*card].lands) {
      const Play& land = side.board.play(place).source;
      const bool there = land.fetches == goldfish::no_card ||
                         side.secrets.library.holds(static_cast<CardKind>(land.fetches));
      if (land.type == type && there && !lands.full()) lands.push_back(place);
    }
  }
  return lands;
}

Choices find_land(Side& side, Scribe scribe) {
  const Board& board = side.board;
  const auto& hand = side.secrets.hand;
  Choices spare = lands_in_hand(side, Play::Type::spare_land);
  const auto cycled = std::ranges::find_if(hand, [&](CardKind card) {
    const auto& cyclings = board.deck->of_card[card].cyclings;
    return !cyclings.empty() && covers(board.unspent, board.play(cyclings.front()).mana);
  });
  if (spare.empty() && (cycled == hand.end() || side.secrets.library.size() < hand_size)) return spare;
  if (board.lands >= goldfish::enough_lands && most_cast(board, hand, board.unspent) > 0) return {};
  if (!spare.empty()) return spare;
  const DuelPlay& cycling = board.play(board.deck->of_card[*cycled].cyclings.front());
  scribe.note({.kind = Event::Kind::cycles, .card = cycling.source.card});
  side.board.unspent = board.unspent - cycling.mana;
  side.show(cycling.source.card);
  // The library is not nearly empty, so the draw cannot fail.
  if (cycling.source.effect != nullptr) std::ignore = resolve_effect(side, cycling, scribe);
  return lands_in_hand(side, Play::Type::land);
}

Choices lands_to_choose_from(Side& side, Scribe scribe) {
  Choices lands = lands_in_hand(side, Play::Type::land);
  if (lands.empty() && side.board.deck->has_spare_lands) lands = find_land(side, scribe);
  return lands;
}

void take_from_library(Side& side, CardKind card, Scribe scribe) {
  side.secrets.library.take(card);
  scribe.note({.kind = Event::Kind::finds, .card = card});
}

/// Finds a land if the hand has none, else the dearest spell that next turn's lands could pay for.
void search(Side& side, const Effect& effect, Scribe scribe) {
  const bool needs_land = lands_in_hand(side, Play::Type::land).empty();
  const DuelPlay* found = nullptr;
  std::pair<int, int> best;
  for (const DuelPlay& play : side.board.deck->plays) {
    const Play& source = play.source;
    const bool land = source.type == Play::Type::land && source.fetches == goldfish::no_card;
    if (!effect.searches[source.card] || (!land && source.type != Play::Type::spell) ||
        !side.secrets.library.holds(source.card))
      continue;
    const std::pair merit = land ? std::pair(needs_land ? 3 : 1, want_of(side, play))
                                 : std::pair(source.value <= side.board.lands + 1 ? 2 : 0, source.value);
    if (found != nullptr && merit <= best) continue;
    found = &play;
    best = merit;
  }
  if (found == nullptr) return;
  take_from_library(side, found->source.card, scribe);
  if (effect.search_to == Effect::To::hand || found->source.land == nullptr) {
    side.secrets.receive(found->source.card);
    return;
  }
  side.board.shown.push_back(found->source.card);
  add_source(side.board, found->mana,
             effect.search_to == Effect::To::battlefield && !found->source.enters_tapped(side.board.lands));
  ++side.board.lands;
}

}  // namespace

bool play_land(Side& side, Scribe scribe) {
  if (side.secrets.hand.empty()) return false;
  const Choices lands = lands_to_choose_from(side, scribe);
  if (lands.empty()) return false;
  Board& board = side.board;
  const auto merit = [&](std::uint16_t place) {
    const DuelPlay& land = board.play(place);
    const bool tapped = land.source.enters_tapped(board.lands);
    return std::tuple(most_cast(board, side.secrets.hand, tapped ? board.unspent : board.unspent + land.mana),
                      tapped, want_of(side, land));
  };
  const DuelPlay& land =
      board.play(lands.size() == 1 ? lands[0] : *std::ranges::max_element(lands, {}, merit));
  scribe.note({.kind = Event::Kind::plays_land, .card = land.source.card});
  side.show(land.source.card);
  if (land.source.fetches != goldfish::no_card) {
    take_from_library(side, static_cast<CardKind>(land.source.fetches), scribe);
    board.shown.push_back(static_cast<CardKind>(land.source.fetches));
  }
  add_source(board, land.mana, !land.source.enters_tapped(board.lands));
  ++board.lands;
  return true;
}

bool resolve_effect(Side& side, const DuelPlay& play, Scribe scribe) {
  const Effect& effect = *play.source.effect;
  if (play.effect_mana.any()) add_source(side.board, play.effect_mana, effect.mana_at_once);
  if (effect.searches.any()) search(side, effect, scribe);
  for (int card = 0; card < effect.draws; ++card) {
    if (!draw_card(side.secrets, scribe)) return false;
  }
  return true;
}

void lose_source(Board& board, const Mana& mana) {
  // Past the most mana that is counted, a source was never added.
  if (covers(board.sources, mana)) board.sources = board.sources - mana;
}

}  // namespace ninthpick::duel
