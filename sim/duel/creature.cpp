#include "sim/duel/creature.hpp"

namespace ninthpick::duel {
namespace {

/// A model's judgement, not fitted to any game. The base makes two 2/2s worth more than a 4/4.
constexpr int base_worth = 10;
constexpr int point_worth = 10;

struct KeywordWorth {
  Keywords keyword;
  int flat;
  int for_each_power;
};

constexpr auto keyword_worths = std::to_array<KeywordWorth>({
    {keyword::flying, 5, 7},
    {keyword::reach, 4, 0},
    {keyword::first_strike, 2, 4},
    {keyword::double_strike, 2, 13},
    {keyword::deathtouch, 22, 0},
    {keyword::trample, 0, 2},
    {keyword::lifelink, 0, 5},
    {keyword::vigilance, 2, 2},
    {keyword::menace, 0, 3},
    {keyword::defender, -8, -4},
    {keyword::cannot_block, -10, 0},
});

}  // namespace

int worth_of(const Body& body) {
  int worth = base_worth + point_worth * (body.power + body.toughness);
  for (const auto& [keyword, flat, for_each_power] : keyword_worths) {
    if (body.has_any(keyword)) worth += flat + for_each_power * body.power;
  }
  return worth;
}

void enlist(Army& army, const Creature& creature) {
  const auto rank = [](const Body& body) {
    return (body.threat() * std::int64_t{256} + body.toughness) * 65536 + body.keywords;
  };
  army.insert_in_order(creature,
                       [&](const Creature& a, const Creature& b) { return rank(a.body) > rank(b.body); });
}

void remove_all(Army& army, Squad dead) {
  std::size_t gone = 0;
  for (const std::size_t place : Places{dead}) army.erase(place - gone++);
}

Equals::Equals(const Army& army) {
  for (Squad rest = all_of(army); rest != 0;) {
    const Body& body = army[first_of(rest)].body;
    const Squad equal = those(army, [&](const Creature& other) { return other.body == body; });
    for (const std::size_t place : Places{equal}) of_[place] = equal;
    rest &= ~equal;
  }
}

Squad Equals::pick(Squad wanted, Squad among) const {
  Squad picked = 0;
  for (const std::size_t place : Places{wanted}) picked |= only(first_of(of_[place] & among & ~picked));
  return picked;
}

Squad Equals::one_of_each(Squad squad) const {
  Squad firsts = 0;
  for (; squad != 0; squad &= ~of_[first_of(squad)]) firsts |= only(first_of(squad));
  return firsts;
}

}  // namespace ninthpick::duel
