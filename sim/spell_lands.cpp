#include "sim/spell_lands.hpp"

#include <functional>
#include <limits>
#include <numeric>
#include <tuple>

namespace ninthpick {
namespace {

/// The same for all sources that pay the same symbols, as Plains and Mountain do for {R/W}.
ManaKinds as_seen_by(const ManaCost& cost, ManaKinds source) {
  unsigned paid = 0;
  unsigned unpaid = 0;
  for (const Payment& way : cost.ways) {
    for (const ManaKinds symbol : way.symbols) ((symbol & source) != 0 ? paid : unpaid) |= symbol;
  }
  return static_cast<ManaKinds>(paid & ~unpaid);
}

/// `others` lands are in play before the last; that is `certain` if the spell needs every land drop.
LandFace as_seen_by(const ManaCost& cost, LandFace face, int others, bool certain) {
  for (ManaKinds& source : face.mana) source = as_seen_by(cost, source);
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

/// Tries each choice of the lands to play, and of what they fetch.
class SpellLands::Search {
 public:
  Search(const SpellLands& spell, const GroupCounts& held, std::optional<std::size_t> drawn)
      : spell_(spell), hand_(held), library_(spell.copies_), drawn_(drawn) {
    for (std::size_t group = 0; group < held.size(); ++group) library_[group] -= held[group];
  }

  bool run() {
    // Most hands that fail would fail with every land in play at once.
    constexpr std::size_t usual_sources = 16;
    sources_.reserve(usual_sources);
    for (std::size_t group = 0; group < hand_.size(); ++group) {
      const auto& mana = spell_.groups_[group].at_best;
      for (int copies = hand_[group] + (drawn_ == group ? 1 : 0); copies > 0; --copies)
        sources_.insert(sources_.end(), mana.begin(), mana.end());
    }
    if (!can_pay(sources_, spell_.cost_)) return false;
    sources_.clear();
    return play_early(0, 0);
  }

 private:
  /// Whether `then` succeeds with this land's mana added, or that of some land that it fetches.
  template <class Then>
  bool with_land(std::size_t group, std::optional<int> untapped_beside, const Then& then) {
    const auto usable = [&](std::size_t land) {
      return !untapped_beside || !spell_.groups_[land].face.enters_tapped(*untapped_beside);
    };
    const auto with_mana_of = [&](std::size_t land) {
      const auto& mana = spell_.groups_[land].face.mana;
      sources_.insert(sources_.end(), mana.begin(), mana.end());
      const bool found = then();
      sources_.resize(sources_.size() - mana.size());
      return found;
    };
    if (!usable(group)) return false;
    for (const std::size_t target : spell_.groups_[group].targets) {
      if (usable(target) && taking(library_[target], [&] { return with_mana_of(target); })) return true;
    }
    return with_mana_of(group);
  }

  template <class Then>
  static bool taking(char8_t& count, const Then& then) {
    if (count == 0) return false;
    --count;
    const bool found = then();
    ++count;
    return found;
  }

  /// Whether `lands` more could make enough mana.
  [[nodiscard]] bool within_reach(int lands) const {
    return std::ssize(sources_) + lands * spell_.most_mana_ >= spell_.cost_.ways.front().mana();
  }

  bool play_early(std::size_t first_group, int played) {
    const int turns_left = spell_.turn() - 1 - played;
    int left = std::accumulate(hand_.begin() + static_cast<std::ptrdiff_t>(first_group), hand_.end(), 0);
    for (std::size_t group = first_group; group < hand_.size() && turns_left > 0; ++group) {
      if (!within_reach(std::min(left, turns_left) + 1)) break;
      const auto go_on = [&] { return play_early(group, played + 1); };
      if (taking(hand_[group], [&] { return with_land(group, std::nullopt, go_on); })) return true;
      left -= hand_[group];
    }
    return within_reach(1) && play_last(played);
  }

  bool play_last(int played) {
    const auto paid = [&] { return can_pay(sources_, spell_.cost_); };
    if (paid()) return true;
    for (std::size_t group = 0; group < hand_.size(); ++group) {
      if (hand_[group] > 0 && with_land(group, played, paid)) return true;
    }
    return drawn_ && taking(library_[*drawn_], [&] { return with_land(*drawn_, played, paid); });
  }

  const SpellLands& spell_;
  GroupCounts hand_;
  GroupCounts library_;
  std::optional<std::size_t> drawn_;
  std::vector<ManaKinds> sources_;
};

SpellLands::SpellLands(const SimDeck& deck, CardKind card, const Use& use)
    : cost_(use.cost), lands_wanted_(use.value) {
  for (const SimCard& land : deck.cards) {
    if (land.land) most_mana_ = std::max(most_mana_, static_cast<int>(land.land->mana.size()));
  }
  const bool needs_every_drop = most_mana_ <= 1 && cost_.ways.front().mana() >= turn();
  for (std::size_t kind = 0; kind < deck.cards.size() && deck.cards[kind].land; ++kind) {
    Group group{as_seen_by(cost_, *deck.cards[kind].land, turn() - 1, needs_every_drop),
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
  return lands * most_mana_ >= cost_.ways.front().mana() && Search(*this, held, drawn).run();
}

std::size_t SpellLands::least_needed(const GroupCounts& held) const {
  const auto& symbols = cost_.ways.front().symbols;
  const auto pays = [&](std::size_t group, ManaKinds symbol) {
    return std::ranges::any_of(groups_[group].at_best, [&](ManaKinds mana) { return (mana & symbol) != 0; });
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
