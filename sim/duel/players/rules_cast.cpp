#include "sim/duel/players/rules.hpp"

namespace ninthpick::duel {
namespace {

// In the units of worth_of, where a 2/2 is 50. A model's judgement, not fitted to any game.
constexpr int card_worth = 30;
constexpr int mana_worth = 25;
/// Removal is kept for something better than a creature under this, until life runs low.
constexpr int worthy_victim = 45;
constexpr int low_life = 10;
constexpr std::size_t cards_kept_in_library = 4;
/// A hand of free spells could otherwise be tried in every combination.
constexpr int most_spells_planned = 4;

struct Option {
  Cast cast;
  const DuelPlay* play = nullptr;
  int worth = 0;
};
using Options = FixedList<Option, 16>;

bool is_plain_creature(const DuelPlay& play) {
  return play.spell.body && play.spell.life == 0 && play.source.effect == nullptr;
}

/// Nothing or less for a cast that is better left.
int worth_of(Cast cast, const View& view) {
  const DuelPlay& play = view.me().play(cast.play);
  const Spell& spell = play.spell;
  int worth = play.worth;
  if (cast.target < most_creatures) {
    const int victim = view.opponent().army[cast.target].worth;
    if (!spell.body && victim < worthy_victim && view.me().life > low_life) return 0;
    worth += victim;
  } else if (spell.removal && !spell.body && play.source.effect == nullptr && view.me().life > low_life) {
    // The life that comes with it is no reason to throw removal at the opponent.
    return 0;
  }
  const int damage = spell.body ? cast.face_damage(spell) : spell.burn;
  if (damage != 0) worth += damage * worth_of_life(view.opponent().life);
  if (spell.life != 0) worth += spell.life * worth_of_life(view.me().life);
  if (view.me().life + spell.life <= 0) return 0;
  if (const Effect* effect = play.source.effect) {
    if (effect->draws > 0 &&
        view.library_size() < static_cast<std::size_t>(effect->draws) + cards_kept_in_library)
      return 0;
    worth += card_worth * (effect->draws + (effect->searches.any() ? 1 : 0)) +
             (effect->mana.empty() ? 0 : mana_worth);
  }
  return worth;
}

/// Each play once, at its best target.
template <class Worth>
Options options_of(const Casts& casts, const Board& me, Worth worth_of_cast) {
  Options options;
  for (const Cast cast : casts) {
    const Option option{cast, &me.play(cast.play), worth_of_cast(cast)};
    if (option.worth <= 0) continue;
    if (!options.empty() && options[options.size() - 1].play == option.play) {
      if (option.worth > options[options.size() - 1].worth) options[options.size() - 1] = option;
    } else if (!options.full()) {
      options.push_back(option);
    }
  }
  return options;
}

struct Plan {
  int worth = 0;
  const Option* first = nullptr;
};

class Planner {
 public:
  Planner(const Options& options, const CardList& hand) : options_(options), hand_(hand) {}

  Plan best(const Mana& mana, std::size_t from = 0) {
    Plan plan;
    for (std::size_t place = from; place < options_.size() && !used_.full(); ++place) {
      const Option& option = options_[place];
      const CardKind card = option.play->source.card;
      if (!covers(mana, option.play->mana) ||
          (!used_.empty() && std::ranges::count(used_, card) == std::ranges::count(hand_, card)))
        continue;
      used_.push_back(card);
      const Plan more = best(mana - option.play->mana, place);
      used_.erase(used_.size() - 1);
      // A spell that draws or makes mana goes first, since it may change the plan.
      const bool later_first = more.first != nullptr && more.first->play->source.effect != nullptr;
      if (option.worth + more.worth > plan.worth)
        plan = {option.worth + more.worth, later_first ? more.first : &option};
    }
    return plan;
  }

 private:
  const Options& options_;
  const CardList& hand_;
  FixedList<CardKind, most_spells_planned> used_;
};

/// For more spells than the Planner weighs: every copy that can be paid for, the most worth for its mana
/// first.
Plan greedy_plan(Options& options, const CardList& hand, Mana mana) {
  std::ranges::stable_sort(options, [](const Option& a, const Option& b) {
    return a.worth * static_cast<int>(b.play->mana.lane(0)) >
           b.worth * static_cast<int>(a.play->mana.lane(0));
  });
  Plan plan{.first = options.begin()};
  CardList left = hand;
  for (const Option& option : options) {
    for (std::size_t place = left.size(); place-- > 0 && covers(mana, option.play->mana);) {
      if (left[place] != option.play->source.card) continue;
      left.erase(place);
      mana = mana - option.play->mana;
      plan.worth += option.worth;
    }
  }
  return plan;
}

std::optional<Cast> lethal_burn(const View& view, const Casts& casts) {
  const Board& me = view.me();
  Options burn = options_of(casts, me, [&](Cast cast) {
    const Spell& spell = me.play(cast.play).spell;
    return me.life + spell.life > 0 ? cast.face_damage(spell) : 0;
  });
  if (burn.empty()) return std::nullopt;
  Plan plan = Planner(burn, view.hand()).best(me.unspent);
  if (plan.worth < view.opponent().life) plan = greedy_plan(burn, view.hand(), me.unspent);
  return plan.first != nullptr && plan.worth >= view.opponent().life ? std::optional(plan.first->cast)
                                                                     : std::nullopt;
}

}  // namespace

std::optional<Cast> cast_by_rules(const View& view) {
  const Casts casts = view.casts();
  if (casts.size() == 1 && is_plain_creature(view.me().play(casts[0].play))) return casts[0];
  if (const std::optional<Cast> burn = lethal_burn(view, casts)) return burn;
  const Options options = options_of(casts, view.me(), [&](Cast cast) { return worth_of(cast, view); });
  const Option* first =
      options.size() == 1 ? options.begin() : Planner(options, view.hand()).best(view.me().unspent).first;
  return first != nullptr ? std::optional(first->cast) : std::nullopt;
}

}  // namespace ninthpick::duel
