#include "sim/duel/mana_base.hpp"

#include "sim/goldfish/land_policy.hpp"

namespace ninthpick::duel {
namespace {

using goldfish::Play;

/// One side, as sim/goldfish/land_policy.hpp asks for it.
class ManaBase {
 public:
  ManaBase(Side& side, Scribe scribe)
      : side_(side), board_(side.board), deck_(*board_.deck), scribe_(scribe) {}

  [[nodiscard]] std::size_t play_count() const { return deck_.plays.size(); }
  [[nodiscard]] const Play& play_at(std::size_t place) const { return deck_.plays[place].source; }
  [[nodiscard]] const Library& library() const { return side_.secrets.library; }
  [[nodiscard]] int lands() const { return board_.lands; }
  [[nodiscard]] bool can_cast() const { return most_value(side_.secrets.hand, board_.unspent, 1) > 0; }

  template <class Visit>
  void each_in_hand(Play::Type type, Visit visit) const {
    if (type != Play::Type::land && !deck_.has_spare_lands) return;
    const bool cycling = type == Play::Type::cycling;
    int last = goldfish::no_card;
    for (const CardKind card : side_.secrets.hand) {
      if (!cycling && card >= deck_.first_spell) return;
      if (std::exchange(last, card) == card) continue;
      for (const std::uint16_t place : cycling ? deck_.of_card[card].cyclings : deck_.of_card[card].lands) {
        if (cycling ? covers(board_.unspent, deck_.plays[place].mana) : play_at(place).type == type)
          visit(place);
      }
    }
  }

  [[nodiscard]] int most_cast(std::size_t place, bool tapped) const {
    const Mana mana = tapped ? board_.unspent : unspent() + deck_.plays[place].mana;
    if (play_at(place).type == Play::Type::land) return most_value(side_.secrets.hand, mana);
    CardList rest = side_.secrets.hand;
    rest.remove_one(play_at(place).card);
    return most_value(rest, mana);
  }

  [[nodiscard]] auto wants() const {
    return [this](std::size_t place) { return want_of(place); };
  }

  void give_up(std::size_t place) {
    const bool cycling = play_at(place).type == Play::Type::cycling;
    scribe_.note(
        {.kind = cycling ? Event::Kind::cycles : Event::Kind::plays_land, .card = play_at(place).card});
    if (cycling) board_.unspent = board_.unspent - deck_.plays[place].mana;
    side_.show(play_at(place).card);
  }

  void find(CardKind card, bool to_hand) {
    side_.secrets.library.take(card);
    scribe_.note({.kind = Event::Kind::finds, .card = card});
    to_hand ? side_.secrets.receive(card) : board_.shown.push_back(card);
  }

  void put_in_play(std::size_t place, bool tapped) {
    ++board_.lands;
    add_source(deck_.plays[place].mana, !tapped);
  }

  void add_source(const Mana& mana, bool at_once) {
    if (board_.sources.lane(0) + mana.lane(0) > goldfish::most_mana) return;
    if (at_once) board_.unspent = unspent() + mana;
    board_.sources = board_.sources + mana;
  }

 private:
  [[nodiscard]] Mana unspent() const {
    return goldfish::settled(deck_.lanes, board_.unspent, board_.sources);
  }

  [[nodiscard]] int want_of(std::size_t place) const {
    unsigned want = 0;
    for (std::size_t lane = 1; lane < deck_.lanes.size(); ++lane) {
      if (deck_.plays[place].mana.lane(lane) == 0) continue;
      const unsigned held = board_.sources.lane(lane);
      want += goldfish::lane_want(held, std::ranges::any_of(side_.secrets.hand, [&](CardKind card) {
                                    return deck_.of_card[card].most_needed[lane] > held;
                                  }));
    }
    return static_cast<int>(want);
  }

  /// The most mana value that up to `spells` of these cards can be cast for.
  [[nodiscard]] int most_value(std::span<const CardKind> cards, const Mana& mana, int spells = 3) const {
    int best = 0;
    for (std::size_t left = cards.size(); left-- > 0 && std::cmp_less(best, mana.lane(0));) {
      if (left + 1 < cards.size() && cards[left] == cards[left + 1]) continue;
      for (const std::uint16_t place : deck_.of_card[cards[left]].spells) {
        const DuelPlay& play = deck_.plays[place];
        if (!covers(mana, play.mana)) continue;
        const int more = spells > 1 ? most_value(cards.first(left), mana - play.mana, spells - 1) : 0;
        best = std::max(best, std::max(1, play.source.value) + more);
      }
    }
    return best;
  }

  Side& side_;
  Board& board_;
  const DuelDeck& deck_;
  Scribe scribe_;
};

}  // namespace

bool play_land(Side& side, Scribe scribe) {
  ManaBase base(side, scribe);
  return goldfish::play_best_land(base);
}

bool resolve_effect(Side& side, const DuelPlay& play, Scribe scribe) {
  const Effect& effect = *play.source.effect;
  ManaBase base(side, scribe);
  if (play.effect_mana.any()) base.add_source(play.effect_mana, effect.mana_at_once);
  if (effect.searches.any()) goldfish::resolve_search(base, effect);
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
