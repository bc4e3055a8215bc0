#include "sim/mana/spell_lands.hpp"

#include <array>
#include <functional>
#include <limits>
#include <numeric>
#include <tuple>

namespace ninthpick {
namespace {

/// The same for all sources that pay the same symbols, as Plains and Mountain do for {R/W}.
ManaKinds as_seen_by(const Ways& ways, ManaKinds source) {
  unsigned paid = 0;
  unsigned unpaid = 0;
  for (const Payment& way : ways) {
    for (const ManaKinds symbol : way.symbols) ((symbol & source) != 0 ? paid : unpaid) |= symbol;
  }
  return static_cast<ManaKinds>(paid & ~unpaid);
}

/// `others` lands are in play before the last; that is `certain` if the spell needs every land drop.
LandFace as_seen_by(const Ways& ways, LandFace face, int others, bool certain) {
  for (ManaKinds& source : face.mana) source = as_seen_by(ways, source);
  std::ranges::sort(face.mana, std::greater{});
  if (!certain && !face.tapped) return face;
  return {.mana = face.mana, .tapped = face.enters_tapped(others), .fetches = face.fetches};
}

auto traits(const LandFace& face) {
  return std::tie(face.mana, face.tapped, face.untapped_from, face.untapped_until, face.fetches);
}

KindSet fetchers_of(const SimDeck& deck, std::size_t card) {
  KindSet fetchers;
  for (std::size_t other = 0; other < deck.cards.size() && deck.cards[other].land; ++other)
    fetchers[other] = deck.cards[other].land->fetches[card];
  return fetchers;
}

}  // namespace

/// Chooses the last land, and then the earlier ones and what they fetch. It gives a choice up as soon as the
/// lands still in hand could not make up for it, each at its best, so it seldom has to turn back.
class SpellLands::Search {
 public:
  Search(const SpellLands& spell, const GroupCounts& held, std::optional<std::size_t> drawn)
      : spell_(spell),
        lanes_(spell.demands_.front().size()),
        hand_(held),
        library_(spell.copies_),
        drawn_(drawn) {
    for (std::size_t group = 0; group < held.size(); ++group) {
      if (held[group] == 0) continue;
      library_[group] -= held[group];
      add_to_hand(group, held[group]);
    }
  }

  bool run() {
    // Most hands that fail would fail with every land in play at once.
    if (drawn_) add(spare_, spell_.groups_[*drawn_].best_supply, 1);
    if (!could_pay(spell_.turn())) return false;
    if (drawn_) add(spare_, spell_.groups_[*drawn_].best_supply, -1);

    const int most_early = std::min(spell_.turn() - 1, in_hand_);
    if (play_early(0, most_early)) return true;
    const int needed = spell_.demands_.front().front();
    for (int early = most_early; early >= 0 && (early + 1) * spell_.most_mana_ >= needed; --early) {
      if (play_last(early)) return true;
    }
    return false;
  }

 private:
  /// One for all mana, and one for each union of the seven kinds.
  using Amounts = std::array<int, std::size_t{1} << mana_letters.size()>;

  void add(Amounts& sums, const LaneAmounts& amounts, int times) const {
    for (std::size_t lane = 0; lane < lanes_; ++lane) sums[lane] += times * amounts[lane];
  }

  void add_to_hand(std::size_t group, int copies) {
    in_hand_ += copies;
    add(spare_, spell_.groups_[group].best_supply, copies);
  }

  /// With so many more lands from the hand. It is exact for none, and else never wrongly false.
  [[nodiscard]] bool could_pay(int lands) const {
    const int most = lands * spell_.most_mana_;
    return std::ranges::any_of(spell_.demands_, [&](const LaneAmounts& demand) {
      for (std::size_t lane = 0; lane < lanes_; ++lane) {
        if (demand[lane] > in_play_[lane] + std::min(spare_[lane], most)) return false;
      }
      return true;
    });
  }

  /// Whether `then` succeeds with this land's mana added, or that of some land that it fetches.
  template <class Then>
  bool with_land(std::size_t group, std::optional<int> untapped_beside, const Then& then) {
    const auto usable = [&](std::size_t land) {
      return !untapped_beside || !spell_.groups_[land].face.enters_tapped(*untapped_beside);
    };
    const auto with_mana_of = [&](std::size_t land) {
      add(in_play_, spell_.groups_[land].supply, 1);
      const bool found = then();
      add(in_play_, spell_.groups_[land].supply, -1);
      return found;
    };
    if (!usable(group)) return false;
    for (const std::size_t target : spell_.groups_[group].targets) {
      if (usable(target) && from_library(target, [&] { return with_mana_of(target); })) return true;
    }
    return with_mana_of(group);
  }

  template <class Then>
  bool from_library(std::size_t group, const Then& then) {
    if (library_[group] == 0) return false;
    --library_[group];
    const bool found = then();
    ++library_[group];
    return found;
  }

  template <class Then>
  bool from_hand(std::size_t group, char8_t copies, const Then& then) {
    hand_[group] -= copies;
    add_to_hand(group, -int{copies});
    const bool found = then();
    hand_[group] += copies;
    add_to_hand(group, copies);
    return found;
  }

  /// Exactly so many lands. The hand has none left before that group.
  bool play_early(std::size_t group, int lands) {
    if (in_hand_ < lands || !could_pay(lands)) return false;
    if (could_pay(0)) return true;
    while (hand_[group] == 0) ++group;
    const auto play_it = [&] {
      return with_land(group, std::nullopt, [&] { return play_early(group, lands - 1); });
    };
    return from_hand(group, 1, play_it) ||
           from_hand(group, hand_[group], [&] { return play_early(group, lands); });
  }

  /// On the spell's turn, after so many others.
  bool play_last(int early) {
    const auto play = [&](std::size_t group) {
      return with_land(group, early, [&] { return play_early(0, early); });
    };
    if (drawn_ && from_library(*drawn_, [&] { return play(*drawn_); })) return true;
    for (std::size_t group = 0; group < hand_.size() && in_hand_ > early; ++group) {
      if (hand_[group] > 0 && from_hand(group, 1, [&] { return play(group); })) return true;
    }
    return false;
  }

  const SpellLands& spell_;
  std::size_t lanes_;
  GroupCounts hand_;
  GroupCounts library_;
  std::optional<std::size_t> drawn_;
  int in_hand_ = 0;
  Amounts in_play_{};
  Amounts spare_{};  ///< What the lands in hand make at best.
};

SpellLands::SpellLands(const SimDeck& deck, CardKind card, const Use& use)
    : ways_(use.ways), lands_wanted_(use.value) {
  for (const SimCard& land : deck.cards) {
    if (land.land) most_mana_ = std::max(most_mana_, static_cast<int>(land.land->mana.size()));
  }
  const bool needs_every_drop = most_mana_ <= 1 && ways_.front().mana() >= turn();
  for (std::size_t kind = 0; kind < deck.cards.size() && deck.cards[kind].land; ++kind) {
    Group group{as_seen_by(ways_, *deck.cards[kind].land, turn() - 1, needs_every_drop),
                fetchers_of(deck, kind),
                {},
                {}};
    const auto alike = std::ranges::find_if(groups_, [&](const Group& other) {
      return traits(other.face) == traits(group.face) && other.fetched_by == group.fetched_by;
    });
    group_of_.push_back(static_cast<std::size_t>(alike - groups_.begin()));
    if (alike == groups_.end()) {
      groups_.push_back(std::move(group));
      copies_.push_back(0);
    }
    copies_[group_of_.back()] += static_cast<char8_t>(deck.cards[kind].entry.count - (kind == card ? 1 : 0));
  }
  link_fetches(deck);
  count_lanes();
}

void SpellLands::count_lanes() {
  demands_.resize(ways_.size());
  for (const ManaKinds lane : lanes_for(ways_)) {
    for (std::size_t way = 0; way < demands_.size(); ++way)
      demands_[way].push_back(demand_in(lane, ways_[way]));
    for (Group& group : groups_) group.supply.push_back(supply_in(lane, group.face.mana));
    for (Group& group : groups_) {
      int best = group.supply.back();
      for (const std::size_t target : group.targets) best = std::max(best, groups_[target].supply.back());
      group.best_supply.push_back(best);
    }
  }
}

void SpellLands::link_fetches(const SimDeck& deck) {
  for (Group& group : groups_) {
    group.at_best = group.face.mana;
    for (std::size_t kind = 0; kind < group_of_.size(); ++kind) {
      const std::size_t target = group_of_[kind];
      if (!group.face.fetches[kind] || deck.cards[kind].land->mana.empty() ||
          std::ranges::find(group.targets, target) != group.targets.end())
        continue;
      group.targets.push_back(target);
      const auto& mana = groups_[target].face.mana;
      group.at_best.resize(std::max(group.at_best.size(), mana.size()));
      for (std::size_t index = 0; index < mana.size(); ++index) group.at_best[index] |= mana[index];
    }
  }
}

int SpellLands::lands() const {
  return std::accumulate(copies_.begin(), copies_.end(), 0);
}

bool SpellLands::can_cast(const GroupCounts& held, std::optional<std::size_t> drawn) const {
  const int lands = std::min(turn(), std::accumulate(held.begin(), held.end(), drawn ? 1 : 0));
  return lands * most_mana_ >= ways_.front().mana() && Search(*this, held, drawn).run();
}

std::size_t SpellLands::least_needed(const GroupCounts& held) const {
  const auto& symbols = ways_.front().symbols;
  const auto pays = [&](std::size_t group, ManaKinds symbol) {
    return (kinds_in(groups_[group].at_best) & symbol) != 0;
  };
  // An off-colour land goes first, then one whose colours the hand has most to spare, then a tap land.
  const auto spareness = [&](std::size_t group) {
    int surplus = std::numeric_limits<int>::max();
    int paid = 0;
    for (const ManaKinds symbol : symbols) {
      if (!pays(group, symbol)) continue;
      int sources = 0;
      for (std::size_t other = 0; other < held.size(); ++other)
        sources += pays(other, symbol) ? held[other] : 0;
      surplus = std::min(surplus, sources - static_cast<int>(std::ranges::count(symbols, symbol)));
      ++paid;
    }
    return std::tuple(held[group] > 0, surplus, -paid, -std::ssize(groups_[group].at_best),
                      groups_[group].face.enters_tapped(turn() - 1));
  };
  std::size_t best = 0;
  for (std::size_t group = 1; group < held.size(); ++group) {
    if (held[group] > 0 && spareness(group) > spareness(best)) best = group;
  }
  return best;
}

}  // namespace ninthpick
