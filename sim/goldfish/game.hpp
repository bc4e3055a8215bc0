// The goldfish's game loop. Ordinary lands and spells take the short path; the rest is kept out of line.
#pragma once

#include "sim/goldfish/goldfish.hpp"
#include "sim/goldfish/play_table.hpp"

namespace ninthpick {

class Goldfish::Engine {
 public:
  virtual ~Engine() = default;
  virtual const GameRecord& play(const OpeningHand& hand, Library& library, PlayOrder order,
                                 Random& random) = 0;
};

namespace goldfish {

template <std::size_t SetWords, std::size_t MostLanes>
class Game final : public Goldfish::Engine {
 public:
  Game(const SimDeck& deck, Plays plays, Casting casting)
      : table_(std::move(plays)), dearest_first_(casting == Casting::dearest_first) {
    for (std::size_t card = 0; card < deck.cards.size(); ++card)
      is_land_[card] = deck.cards[card].land ? 1 : 0;
  }

  const GameRecord& play(const OpeningHand& hand, Library& library, PlayOrder order,
                         Random& random) override {
    library_ = &library;
    random_ = &random;
    held_.fill(0);
    hand_ = {};
    board_ = {};
    lands_ = lands_seen_ = 0;
    for (const CardKind card : hand.kept()) receive(card);
    record_.mulligans = hand.mulligans;
    record_.curve_value = 0;
    // If no card touches the library, the turns' draws can all be made now. Each turn's branches then have
    // no random number to wait for.
    const int first_draw = order == PlayOrder::draw ? 0 : 1;
    const bool ahead = leaves_library_alone_ && library.size() >= game_turns;
    std::array<CardKind, game_turns> draws{};
    if (ahead) {
      Random stream = random;
      for (int turn = first_draw; turn < game_turns; ++turn)
        draws[static_cast<std::size_t>(turn)] = library.draw(stream);
      random = stream;
    }
    for (int turn = 0; turn < game_turns; ++turn) {
      if (turn >= first_draw) ahead ? receive(draws[static_cast<std::size_t>(turn)]) : draw();
      take_turn();
      record_.turns[static_cast<std::size_t>(turn)] = {byte(lands_), byte(lands_seen_),
                                                       byte(std::min(value_cast_, 255)), byte(spells_cast_)};
      record_.curve_value += value_cast_ * (game_turns - turn);
    }
    return record_;
  }

 private:
  using Table = PlayTable<SetWords, MostLanes>;
  using Set = typename Table::Set;
  using Mana = typename Table::Mana;

  /// The best spells to cast, as the one to cast first and the score of them all.
  struct Plan {
    int score = 0;
    std::uint32_t first = 0;
  };

  static std::uint8_t byte(int count) { return static_cast<std::uint8_t>(count); }

  void receive(CardKind card) {
    ++held_[card];
    hand_ = hand_ | table_.of_card[card];
    lands_seen_ += is_land_[card];
  }

  void discard(CardKind card) { hand_ = hand_.without(table_.of_card[card], --held_[card] == 0); }

  void draw() {
    if (!library_->empty()) receive(library_->draw(*random_));
  }

  [[gnu::always_inline]] void take_turn() {
    left_ = board_;
    value_cast_ = spells_cast_ = 0;
    land_played_ = false;
    for (Plan plan = play_land_and_plan(); plan.score > 0;) {
      const auto& spell = table_.entries[plan.first];
      left_ = left_ - spell.mana;
      discard(spell.card);
      value_cast_ += spell.score / Table::score_unit;
      ++spells_cast_;
      if (spell.has_effect) [[unlikely]] {
        resolve(table_.source.plays[plan.first]);
        plan = land_played_ ? plan_for(left_) : play_any_land_and_plan();
      } else {
        plan = plan.score > spell.score ? plan_for(left_) : Plan{};
      }
    }
  }

  [[gnu::always_inline]] Plan plan_for(const Mana& mana) {
    const Set payable = hand_ & table_.spells & table_.payable(mana);
    return plan_among(payable, mana);
  }

  /// Most often the dearest spell takes all the mana, or is the only one.
  [[gnu::always_inline]] Plan plan_among(const Set& payable, const Mana& mana) {
    if (!payable.any()) return {};
    const auto first = static_cast<std::uint32_t>(payable.first());
    const auto& dearest = table_.entries[first];
    const bool alone = !payable.without(table_.of_card[dearest.card], held_[dearest.card] == 1).any();
    if (alone || dearest.mana.lane(0) >= mana.lane(0) + table_.free_plays) return {dearest.score, first};
    return best_among(payable, mana, 0);
  }

  /// Tries the dearest first, and stops once no mana would be wasted.
  [[gnu::noinline]] Plan best_among(Set payable, const Mana& mana, int depth) {
    // A hand of free spells could otherwise be tried in every order.
    constexpr int deepest_search = 4;
    const int enough =
        dearest_first_ || depth >= deepest_search ? 0 : static_cast<int>(mana.lane(0)) * Table::score_unit;
    Plan best;
    do {
      const auto index = static_cast<std::uint32_t>(payable.first());
      const auto& spell = table_.entries[index];
      const Mana rest = mana - spell.mana;
      const Set others =
          (payable & table_.payable(rest)).without(table_.of_card[spell.card], held_[spell.card] == 1);
      Plan plan{spell.score, index};
      if (others.any()) {
        --held_[spell.card];
        const Plan more = best_among(others, rest, depth + 1);
        ++held_[spell.card];
        // A spell that draws or makes mana goes first, since it may change the plan.
        plan = {plan.score + more.score, table_.entries[more.first].has_effect ? more.first : index};
      }
      best = plan.score > best.score ? plan : best;
      payable.drop_first();
    } while (best.score < enough && payable.any());
    return best;
  }

  [[gnu::always_inline]] Plan play_land_and_plan() {
    // With plain lands to choose from, only the plans and the colours wanted matter.
    Set lands = hand_ & table_.lands;
    if (!(hand_ & (table_.lands | table_.spare_lands | table_.cyclings)).any()) return plan_for(left_);
    if (!lands.any() || (lands & table_.odd_lands).any()) return play_any_land_and_plan();
    const auto* land = &table_.entries[lands.first()];
    const Set spells = hand_ & table_.spells;
    Plan plan = plan_among(spells & table_.payable(left_ + land->mana), left_ + land->mana);
    if (lands.drop_first(); lands.any()) {
      const Mana wants = table_.wants(board_, hand_);
      int best = merit_of(*land, plan, false, wants);
      for (; lands.any(); lands.drop_first()) {
        const auto& other = table_.entries[lands.first()];
        const Plan its_plan = plan_among(spells & table_.payable(left_ + other.mana), left_ + other.mana);
        const int merit = merit_of(other, its_plan, false, wants);
        land = merit > best ? &other : land;
        plan = merit > best ? its_plan : plan;
        best = std::max(best, merit);
      }
    }
    discard(land->card);
    add_land(land->mana, false);
    land_played_ = true;
    return plan;
  }

  static int merit_of(const typename Table::Entry& land, const Plan& plan, bool tapped, const Mana& wants) {
    constexpr int most_score = (1 << 17) - 1;
    return std::min(plan.score, most_score) * 16384 + (tapped ? 8192 : 0) +
           (wants & land.serves).sum_of_lanes() * 2 + (land.mana.lane(0) > 0 ? 1 : 0);
  }

  [[gnu::noinline]] Plan play_any_land_and_plan() {
    Set lands = hand_ & table_.lands;
    if (!lands.any()) {
      lands = find_land();
      if (!lands.any()) return plan_for(left_);
    }
    const Mana wants = table_.wants(board_, hand_);
    const Mana before = spells_cast_ > 0 || cycled_ ? settle() : left_;
    std::size_t chosen = 0;
    Plan chosen_plan;
    int best = -1;
    bool chosen_tapped = false;
    Plan plan;
    for (; lands.any(); lands.drop_first()) {
      const std::size_t index = lands.first();
      const auto& land = table_.entries[index];
      bool tapped = false;
      if (!land.plain_land) [[unlikely]] {
        if (!judge_odd_land(index, before, tapped, plan)) continue;
      } else {
        plan = plan_with(land, before + land.mana);
      }
      const int merit = merit_of(land, plan, tapped, wants);
      const bool better = merit > best;
      best = better ? merit : best;
      chosen = better ? index : chosen;
      chosen_plan = better ? plan : chosen_plan;
      chosen_tapped = better ? tapped : chosen_tapped;
    }
    const auto& land = table_.entries[chosen];
    discard(land.card);
    if (!land.plain_land) [[unlikely]]
      fetch_for(chosen);
    left_ = before;
    add_land(land.mana, chosen_tapped);
    land_played_ = true;
    return chosen_plan;
  }

  /// A spell that is played as a land cannot be cast too.
  Plan plan_with(const typename Table::Entry& land, const Mana& mana) {
    const Set payable = (hand_ & table_.spells & table_.payable(mana)).without(table_.of_card[land.card]);
    return plan_among(payable, mana);
  }

  /// False if it is a fetch whose land is gone.
  [[gnu::noinline]] bool judge_odd_land(std::size_t index, const Mana& before, bool& tapped, Plan& plan) {
    const Play& play = table_.source.plays[index];
    if (play.fetches != no_card && !library_->holds(static_cast<CardKind>(play.fetches))) return false;
    tapped = play.enters_tapped(lands_);
    const auto& land = table_.entries[index];
    plan = plan_with(land, tapped ? before : before + land.mana);
    return true;
  }

  void fetch_for(std::size_t index) {
    const int target = table_.source.plays[index].fetches;
    if (target != no_card) library_->take(static_cast<CardKind>(target));
  }

  void add_land(const Mana& mana, bool tapped) {
    ++lands_;
    add_source(mana, !tapped);
  }

  void add_source(const Mana& mana, bool at_once) {
    board_ = board_ + mana;
    if (at_once) left_ = left_ + mana;
  }

  [[gnu::noinline]] Mana settle() {
    cycled_ = false;
    return left_ = settled(table_.source.lanes, left_);
  }

  /// With no true land in hand: a spell's back, or landcycling, while lands are short or there is nothing to
  /// cast.
  [[gnu::noinline]] Set find_land() {
    if (lands_ >= enough_lands && plan_for(left_).score > 0) return {};
    if (const Set spare = hand_ & table_.spare_lands; spare.any()) return spare;
    const Set cyclings = hand_ & table_.cyclings & table_.payable(left_);
    if (!cyclings.any()) return {};
    const std::size_t index = cyclings.first();
    left_ = left_ - table_.entries[index].mana;
    discard(table_.entries[index].card);
    cycled_ = true;
    if (table_.entries[index].has_effect) resolve(table_.source.plays[index]);
    return hand_ & table_.lands;
  }

  /// Leaves room for the lands to come.
  [[nodiscard]] bool has_room_for(const Mana& mana) const {
    return board_.lane(0) + mana.lane(0) + game_turns * most_land_mana <= most_mana;
  }

  [[gnu::noinline]] void resolve(const Play& play) {
    const Effect& effect = *play.effect;
    if (const Mana mana = Mana::of_lanes(play.effect_mana); mana.any() && has_room_for(mana)) {
      settle();
      add_source(mana, effect.mana_at_once);
    }
    const int dealt = lands_seen_;
    if (effect.searches.any()) search(effect);
    for (int card = 0; card < effect.draws && !library_->empty(); ++card) draw();
    lands_seen_ = dealt;
  }

  /// Finds the land that is most wanted, or else the dearest spell that next turn's lands could pay for.
  void search(const Effect& effect) {
    const Mana wants = table_.wants(board_, hand_);
    int best = -1;
    std::size_t found = 0;
    for (std::size_t index = 0; index < table_.source.plays.size(); ++index) {
      const Play& play = table_.source.plays[index];
      const bool land = play.type == Play::Type::land && play.fetches == no_card;
      if (!effect.searches[play.card] || (!land && play.type != Play::Type::spell) ||
          !library_->holds(play.card))
        continue;
      const int merit = land ? 1 + ((hand_ & table_.lands).any() ? 0 : 4096) +
                                   (wants & table_.entries[index].serves).sum_of_lanes()
                             : (play.value <= lands_ + 1 ? 2048 + play.value : 0);
      if (merit > best) found = index;
      best = std::max(best, merit);
    }
    if (best < 0) return;
    const auto& entry = table_.entries[found];
    library_->take(entry.card);
    if (effect.search_to == Effect::To::hand || table_.source.plays[found].land == nullptr) {
      receive(entry.card);
    } else if (has_room_for(entry.mana)) {
      settle();
      add_land(entry.mana, effect.search_to == Effect::To::battlefield_tapped || !entry.plain_land);
    }
  }

  Table table_;
  bool dearest_first_;
  bool leaves_library_alone_ = std::ranges::none_of(table_.source.plays, [](const Play& play) {
    return play.effect != nullptr || play.fetches != no_card;
  });
  std::array<std::uint8_t, limits::deck_cards> is_land_{};

  Library* library_ = nullptr;
  Random* random_ = nullptr;
  /// Not bytes, since the compiler must assume that writing a byte changes every other member.
  std::array<std::uint16_t, SetWords == 1 ? 64 : 256> held_{};
  Set hand_;
  Mana board_;
  Mana left_;  ///< This turn.
  int lands_ = 0;
  int lands_seen_ = 0;
  int value_cast_ = 0;
  int spells_cast_ = 0;
  bool land_played_ = false;
  bool cycled_ = false;
  GameRecord record_;
};

}  // namespace goldfish
}  // namespace ninthpick
