// Creatures, as far as combat can tell them apart.
#pragma once

#include <bit>
#include <cstdint>

#include "sim/duel/fixed_list.hpp"

namespace ninthpick::duel {

using Keywords = std::uint16_t;

namespace keyword {
inline constexpr Keywords flying = 1U << 0U;
inline constexpr Keywords reach = 1U << 1U;
inline constexpr Keywords first_strike = 1U << 2U;
inline constexpr Keywords double_strike = 1U << 3U;
inline constexpr Keywords deathtouch = 1U << 4U;
inline constexpr Keywords trample = 1U << 5U;
inline constexpr Keywords lifelink = 1U << 6U;
inline constexpr Keywords vigilance = 1U << 7U;
inline constexpr Keywords haste = 1U << 8U;
inline constexpr Keywords menace = 1U << 9U;
inline constexpr Keywords defender = 1U << 10U;
inline constexpr Keywords cannot_block = 1U << 11U;
}  // namespace keyword

struct Body {
  std::uint8_t power = 0;
  std::uint8_t toughness = 1;  ///< At least 1.
  Keywords keywords = 0;

  [[nodiscard]] constexpr bool has_any(Keywords wanted) const { return (keywords & wanted) != 0; }
  /// What it deals in a combat if nothing blocks it.
  [[nodiscard]] constexpr int threat() const { return has_any(keyword::double_strike) ? 2 * power : power; }
  bool operator==(const Body&) const = default;
};

/// How much a player would rather have this creature than not: 50 for a 2/2, 90 for a 4/4. It orders trades.
[[nodiscard]] int worth_of(const Body& body);

struct Creature {
  Body body;
  std::uint16_t worth = 0;
  std::uint16_t play = 0;  ///< What cast it, in DuelDeck::plays.
  bool tapped = false;
  bool fresh = false;  ///< Cast this turn.

  // These two have no branch, since a processor could not predict one.
  [[nodiscard]] bool can_attack() const {
    const Keywords too_fresh = static_cast<Keywords>(~body.keywords) & (fresh ? keyword::haste : 0);
    return (too_fresh | (body.keywords & keyword::defender) | Keywords{tapped}) == 0;
  }
  [[nodiscard]] bool can_block() const {
    return ((body.keywords & keyword::cannot_block) | Keywords{tapped}) == 0;
  }
};

/// Some of an army: bit i is its creature i.
using Squad = std::uint32_t;
inline constexpr std::size_t most_creatures = 32;

/// One side's creatures, the greatest threat first, and equal bodies together.
using Army = FixedList<Creature, most_creatures>;

void enlist(Army& army, const Creature& creature);
void remove_all(Army& army, Squad dead);

[[nodiscard]] constexpr Squad only(std::size_t place) {
  return Squad{1} << place;
}

/// The squad must not be empty.
[[nodiscard]] constexpr std::size_t first_of(Squad squad) {
  return static_cast<std::size_t>(std::countr_zero(squad));
}

/// std::popcount is a library call unless the build is for a newer processor.
[[nodiscard]] constexpr int size_of(Squad squad) {
  squad -= (squad >> 1U) & 0x55555555U;
  squad = (squad & 0x33333333U) + ((squad >> 2U) & 0x33333333U);
  return static_cast<int>((((squad + (squad >> 4U)) & 0x0F0F0F0FU) * 0x01010101U) >> 24U);
}

/// The places in a squad, for a loop: `for (const std::size_t place : Places{squad})`.
struct Places {
  Squad rest = 0;

  [[nodiscard]] Places begin() const { return *this; }
  [[nodiscard]] static Places end() { return {}; }
  std::size_t operator*() const { return first_of(rest); }
  void operator++() { rest &= rest - 1; }
  bool operator==(const Places&) const = default;
};

/// The squad or none, with no branch.
[[nodiscard]] constexpr Squad squad_if(bool wanted, Squad squad) {
  return (0 - Squad{wanted}) & squad;
}

template <class Test>
[[nodiscard]] Squad those(const Army& army, Test test) {
  Squad squad = 0;
  for (std::size_t place = 0; place < army.size(); ++place) squad |= Squad{test(army[place])} << place;
  return squad;
}

[[nodiscard]] inline Squad able_to_attack(const Army& army) {
  return those(army, [](const Creature& creature) { return creature.can_attack(); });
}

[[nodiscard]] inline Squad able_to_block(const Army& army) {
  return those(army, [](const Creature& creature) { return creature.can_block(); });
}

[[nodiscard]] inline Squad with_any(const Army& army, Keywords keywords) {
  return those(army, [&](const Creature& creature) { return creature.body.has_any(keywords); });
}

[[nodiscard]] inline int worth_of(const Army& army, Squad squad) {
  int worth = 0;
  for (const std::size_t place : Places{squad}) worth += army[place].worth;
  return worth;
}

[[nodiscard]] inline int threat_of(const Army& army, Squad squad) {
  int threat = 0;
  for (const std::size_t place : Places{squad}) threat += army[place].body.threat();
  return threat;
}

[[nodiscard]] inline Squad all_of(const Army& army) {
  return static_cast<Squad>((std::uint64_t{1} << army.size()) - 1);
}

/// Which of an army's creatures have equal bodies, so that it does not matter which of them a move uses.
class Equals {
 public:
  explicit Equals(const Army& army);

  /// The creature itself among them.
  [[nodiscard]] Squad of(std::size_t place) const { return of_[place]; }
  /// The first members of `among` with the same bodies as `wanted`. It must have enough of each.
  [[nodiscard]] Squad pick(Squad wanted, Squad among) const;
  /// The squad's first creature with each body.
  [[nodiscard]] Squad one_of_each(Squad squad) const;

 private:
  std::array<Squad, most_creatures> of_{};
};

}  // namespace ninthpick::duel
