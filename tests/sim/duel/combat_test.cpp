#include "sim/duel/matches/survival.hpp"
#include "sim/duel/players/rules.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"

using namespace ninthpick;
using namespace ninthpick::duel;
using namespace ninthpick::test;

namespace {

using Bodies = std::vector<std::string>;

/// One attacker, blocked by all the blockers, in words.
std::string result_of(const std::string& attacker, const Bodies& blockers, int life = 20) {
  const Army attackers = army({attacker});
  const Army defenders = army(blockers);
  const Battle battle{attackers, 1, defenders, all_of(defenders), life};
  const Blocks blocks{battle.ready};
  if (!is_legal(battle, blocks)) return "illegal";
  const Clash result = fight(battle, blocks);
  std::string words = result.dead_attackers() != 0 ? "dies" : "lives";
  for (const std::size_t place : Places{result.dead_blockers()}) words += ", kills " + blockers[place];
  const auto add = [&](const char* verb, int DamageStep::* amount) {
    const int sum = result.steps[0].*amount + result.steps[1].*amount;
    if (sum > 0) words += verb + std::to_string(sum);
  };
  add(", hits for ", &DamageStep::damage);
  add(", gains ", &DamageStep::attacker_gain);
  add(", defender gains ", &DamageStep::defender_gain);
  return words;
}

Board board(const Bodies& bodies, int life = 20) {
  return {.life = life, .army = army(bodies)};
}

Blocks rules_blocks(const Bodies& attacking, const Bodies& blocking, int life = 20) {
  const Army attackers = army(attacking);
  const Army defenders = army(blocking);
  return block_by_rules({attackers, all_of(attackers), defenders, all_of(defenders), life});
}

bool can_be_survived(const Battle& battle) {
  bool survived = false;
  for_each_block(battle, [&](const Blocks& blocks) {
    survived = survived || !fight(battle, blocks).kills(battle.life);
  });
  return survived;
}

}  // namespace

TEST_CASE("plain creatures deal their damage at once") {
  CHECK(result_of("3/3", {}) == "lives, hits for 3");
  CHECK(result_of("3/3", {"2/2"}) == "lives, kills 2/2");
  CHECK(result_of("3/3", {"3/3"}) == "dies, kills 3/3");
  CHECK(result_of("3/3", {"1/4"}) == "lives");
  CHECK(result_of("9/9", {"0/1"}) == "lives, kills 0/1");
}

TEST_CASE("several blockers add their damage, and lose those worth most that the attacker can kill") {
  CHECK(result_of("4/4", {"2/2", "2/2"}) == "dies, kills 2/2, kills 2/2");
  CHECK(result_of("4/4", {"2/2", "3/3"}) == "dies, kills 3/3");
  CHECK(result_of("5/5", {"4/4", "3/3", "2/2"}) == "dies, kills 3/3, kills 2/2");
  CHECK(result_of("5/9", {"1/1", "4/4", "2/6"}) == "lives, kills 1/1, kills 4/4");
}

TEST_CASE("a huge attacker divides its damage at once among the most blockers that there can be") {
  Bodies crowd;
  for (std::size_t place = 0; place < most_creatures; ++place)
    crowd.push_back("0/" + std::to_string(2 + place));
  const Army defenders = army(crowd);
  const auto strike = [&](const std::string& attacker) {
    const Army attackers = army({attacker});
    return clash({attackers, 1, defenders, all_of(defenders), 20}, 0, all_of(defenders));
  };
  // Toughnesses from 2 to 22 add up to 252, and with no power a blocker is worth 10, and 10 for each point.
  CHECK(strike("252/9").dead_blockers() == only(21) - 1);
  CHECK(worth_of(defenders, strike("255/9").dead_blockers()) == 10 * (21 + 255));
  CHECK(strike("40/9 deathtouch trample").life_lost() == 8);
}

TEST_CASE("flying is blocked only by flying and reach") {
  CHECK(result_of("2/2 flying", {"3/3"}) == "illegal");
  CHECK(result_of("2/2 flying", {"1/1 flying", "3/3"}) == "illegal");
  CHECK(result_of("2/2 flying", {"1/1 flying"}) == "lives, kills 1/1 flying");
  CHECK(result_of("2/2 flying", {"2/4 reach"}) == "dies");
  CHECK(result_of("2/2 reach", {"1/1"}) == "lives, kills 1/1");
  CHECK(result_of("2/2", {"3/3 flying"}) == "dies");
}

TEST_CASE("first strike kills before it is struck") {
  CHECK(result_of("2/2 first_strike", {"5/2"}) == "lives, kills 5/2");
  CHECK(result_of("2/2 first_strike", {"2/3"}) == "dies");
  CHECK(result_of("5/2 trample", {"2/1 first_strike"}) == "dies");
  CHECK(result_of("2/2 first_strike", {"2/2 first_strike"}) == "dies, kills 2/2 first_strike");
  CHECK(result_of("3/3 first_strike", {"2/2", "2/2"}) == "lives, kills 2/2");
  CHECK(result_of("3/3", {"1/1 first_strike", "2/5"}) == "dies, kills 1/1 first_strike");
}

TEST_CASE("double strike strikes in both steps") {
  CHECK(result_of("2/2 double_strike", {}) == "lives, hits for 4");
  CHECK(result_of("2/2 double_strike", {"1/1"}) == "lives, kills 1/1");
  CHECK(result_of("2/2 double_strike", {"2/4"}) == "dies, kills 2/4");
  CHECK(result_of("2/2 double_strike", {"2/5"}) == "dies");
  CHECK(result_of("3/3 double_strike", {"1/2", "1/4"}) == "lives, kills 1/2, kills 1/4");
  CHECK(result_of("4/4", {"2/5 double_strike"}) == "dies");
  CHECK(result_of("2/2 double_strike first_strike", {}) == "lives, hits for 4");
  CHECK(result_of("3/3 double_strike trample", {"1/1"}) == "lives, kills 1/1, hits for 5");
  CHECK(result_of("3/3 double_strike trample", {"1/4"}) == "lives, kills 1/4, hits for 2");
}

TEST_CASE("deathtouch needs one point of damage") {
  CHECK(result_of("1/1 deathtouch", {"6/6"}) == "dies, kills 6/6");
  CHECK(result_of("6/6", {"1/1 deathtouch"}) == "dies, kills 1/1 deathtouch");
  CHECK(result_of("6/6", {"0/7 deathtouch"}) == "lives");
  CHECK(result_of("2/2 deathtouch", {"3/3", "5/5", "4/4"}) == "dies, kills 5/5, kills 4/4");
  CHECK(result_of("1/1 deathtouch first_strike", {"6/6"}) == "lives, kills 6/6");
  CHECK(result_of("4/4 deathtouch trample", {"1/9"}) == "lives, kills 1/9, hits for 3");
}

TEST_CASE("trample carries over what every blocker did not need") {
  CHECK(result_of("5/5 trample", {"1/2"}) == "lives, kills 1/2, hits for 3");
  CHECK(result_of("5/5 trample", {"1/2", "1/1"}) == "lives, kills 1/2, kills 1/1, hits for 2");
  CHECK(result_of("5/5 trample", {"1/1", "0/6"}) == "lives, kills 1/1");
  CHECK(result_of("1/1", {"5/5 trample"}) == "dies");
}

TEST_CASE("lifelink gains all the damage dealt, in the same step") {
  CHECK(result_of("3/3 lifelink", {}) == "lives, hits for 3, gains 3");
  CHECK(result_of("3/3 lifelink", {"1/1"}) == "lives, kills 1/1, gains 3");
  CHECK(result_of("3/1 lifelink", {"1/1 first_strike"}) == "dies");
  CHECK(result_of("3/3 lifelink double_strike", {"1/1"}) == "lives, kills 1/1, gains 3");
  CHECK(result_of("1/1", {"4/4 lifelink"}) == "dies, defender gains 4");

  const Army defenders = army({"3/3 lifelink"});
  const auto kills = [&](const std::string& unblocked) {
    const Army attackers = army({unblocked, "1/1"});
    return fight({attackers, 0b11, defenders, 1, 4}, {0, 1}).kills(4);
  };
  CHECK_FALSE(kills("5/5"));
  CHECK(kills("5/5 first_strike"));
}

TEST_CASE("menace takes two blockers") {
  CHECK(result_of("3/3 menace", {"6/6"}) == "illegal");
  CHECK(result_of("3/3 menace", {"2/2", "1/1"}) == "dies, kills 2/2, kills 1/1");
  CHECK(result_of("3/3 menace flying", {"2/2 reach", "1/1"}) == "illegal");
}

TEST_CASE("a creature blocks once, if it is ready, and only an attacker") {
  const Army two = army({"2/2", "2/2"});
  CHECK(is_legal({two, 0b11, two, 0b11, 20}, {0b01, 0b10}));
  CHECK_FALSE(is_legal({two, 0b11, two, 0b11, 20}, {0b01, 0b01}));
  CHECK_FALSE(is_legal({two, 0b11, two, 0b01, 20}, {0b10}));
  CHECK_FALSE(is_legal({two, 0b01, two, 0b11, 20}, {0, 0b01}));
}

TEST_CASE("rules blocks to win or to be safe, and chumps only to live") {
  CHECK(rules_blocks({"2/2"}, {"5/5", "3/3"}) == Blocks{0b10});
  CHECK(rules_blocks({"4/4"}, {"3/3", "2/2"}) == Blocks{0b11});
  CHECK(rules_blocks({"3/3"}, {"0/4", "1/1"}) == Blocks{0b01});
  CHECK(rules_blocks({"5/5"}, {"2/2"}, 6) == Blocks{});
  CHECK(rules_blocks({"5/5"}, {"2/2", "1/1"}, 5) == Blocks{0b10});
  CHECK(rules_blocks({"3/1"}, {"6/3 flying"}) == Blocks{});
}

TEST_CASE("rules attacks for the win or at no loss, and minds the swing back") {
  CHECK(attack_by_rules(board({"2/2"}), board({"3/3"})) == 0);
  CHECK(attack_by_rules(board({"4/4"}), board({"3/3", "2/2"})) == 0);
  CHECK(attack_by_rules(board({"4/4", "2/2"}), board({"3/3", "2/2"})) == 0b01);
  CHECK(attack_by_rules(board({"2/5", "1/9"}), board({"3/3", "2/3"})) == 0b10);
  CHECK(attack_by_rules(board({"4/4", "1/1 flying", "1/1"}), board({"3/3"})) == 0b011);
  CHECK(attack_by_rules(board({"2/2", "2/2", "2/2"}, 1), board({"6/6"}, 4)) == 0b111);
  CHECK(attack_by_rules(board({"3/3 flying"}, 7), board({"6/6"})) == 1);
  CHECK(attack_by_rules(board({"3/3 flying"}, 6), board({"6/6"})) == 0);
  CHECK(attack_by_rules(board({"3/3 flying vigilance"}, 6), board({"6/6"})) == 1);
  CHECK(attack_by_rules(board({"3/3 flying", "1/1"}, 1), board({"5/5 lifelink"}, 3)) == 0b01);
}

TEST_CASE("on random boards, rules survives whenever any block would, and chumps no more than that takes") {
  int survivable_threats = 0;
  int lethal = 0;
  for (std::uint64_t index = 0; index < 6000; ++index) {
    Random random(7, index);
    const Army attackers = random_army(random, 4);
    const Army defenders = random_army(random, 4);
    const Battle battle{attackers, able_to_attack(attackers), defenders, able_to_block(defenders),
                        static_cast<int>(1 + random.below(8))};
    INFO("board " << index);
    const bool survivable = can_be_survived(battle);
    REQUIRE(is_lethal(battle) == !survivable);
    const Blocks blocks = block_by_rules(battle);
    REQUIRE(is_legal(battle, blocks));
    REQUIRE(fight(battle, blocks).kills(battle.life) == !survivable);
    lethal += survivable ? 0 : 1;
    survivable_threats += survivable && fight(battle, {}).kills(battle.life) ? 1 : 0;
    for (const std::size_t attacker : Places{survivable ? battle.attacking : 0}) {
      const Clash result = clash(battle, attacker, blocks[attacker]);
      Blocks without = blocks;
      without[attacker] = 0;
      if (result.dead_blockers() != 0 && result.dead_attackers() == 0)
        REQUIRE(fight(battle, without).kills(battle.life));
    }
  }
  CHECK(survivable_threats > 500);
  CHECK(lethal > 500);
}

TEST_CASE("on random boards, rules attacks for the win whenever some attack would win") {
  int wins = 0;
  for (std::uint64_t index = 0; index < 3000; ++index) {
    Random random(8, index);
    const Board me{.life = 3, .army = random_army(random, 4)};
    const Board opponent{.life = static_cast<int>(1 + random.below(6)), .army = random_army(random, 3)};
    const auto wins_with = [&](Squad attacking) {
      return !can_be_survived(
          {me.army, attacking, opponent.army, able_to_block(opponent.army), opponent.life});
    };
    const Squad able = able_to_attack(me.army);
    bool can_win = false;
    for (Squad some = able; some != 0 && !can_win; some = (some - 1) & able) can_win = wins_with(some);
    INFO("board " << index);
    REQUIRE(wins_with(attack_by_rules(me, opponent)) == can_win);
    wins += can_win ? 1 : 0;
  }
  CHECK(wins > 500);
}

TEST_CASE("the quick ways to settle a combat agree with the general one") {
  for (std::uint64_t index = 0; index < 500; ++index) {
    Random random(9, index);
    const Army attackers = random_army(random, 3);
    const Army defenders = random_army(random, 4);
    const Battle battle{attackers, all_of(attackers), defenders, all_of(defenders), 99};
    bool agree = true;
    for_each_block(battle, [&](const Blocks& blocks) {
      Clash sum;
      for (const std::size_t attacker : Places{battle.attacking}) {
        const Clash one = clash(battle, attacker, blocks[attacker]);
        const Casualties dead = casualties(battle, attacker, blocks[attacker]);
        agree = agree && dead.blockers == one.dead_blockers() && dead.attacker == (one.dead_attackers() != 0);
        sum += one;
      }
      const Clash all = fight(battle, blocks);
      agree = agree && all.life_lost() == sum.life_lost() && all.dead_blockers() == sum.dead_blockers() &&
              all.dead_attackers() == sum.dead_attackers();
    });
    INFO("board " << index);
    REQUIRE(agree);
  }
}
