#include "sim/solve/solver.hpp"

#include <map>
#include <set>
#include <utility>

#include "sim/solve/deal.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/duel_boards.hpp"

namespace ninthpick::solve {
namespace {

using namespace duel;

/// A position as the rules have it: particular creatures, and nothing merged.
struct State {
  int ply = 0;
  std::array<Squad, 2> alive{};
  std::array<Squad, 2> tapped{};
  std::array<int, 2> life{};

  auto operator<=>(const State&) const = default;
};

/// Every attack and every block. A value is `won` less the ply of the win for side 0, the negative of that
/// for side 1, and 0 for a draw.
class Minimax {
 public:
  static constexpr int won = 1000;

  explicit Minimax(const Game& game) : game_(game) {}

  [[nodiscard]] State start() const { return {.life = game_.life}; }
  [[nodiscard]] bool is_crowded(const State& state) const {
    return std::popcount(state.alive[0]) > game_.crowd && std::popcount(state.alive[1]) > game_.crowd;
  }
  [[nodiscard]] Squad able(const State& state) const {
    const std::size_t side = side_at(state.ply);
    return state.alive[side] & able_to_attack(game_.rosters[side]);
  }
  [[nodiscard]] Battle battle(const State& state, Squad attack) const {
    const std::size_t other = 1 - side_at(state.ply);
    return {game_.rosters[1 - other], attack, game_.rosters[other],
            state.alive[other] & ~state.tapped[other] & able_to_block(game_.rosters[other]),
            state.life[other]};
  }

  [[nodiscard]] State after(State state, Squad attack, const Blocks& blocks) const {
    const std::size_t side = side_at(state.ply);
    const Clash result = fight(battle(state, attack), blocks);
    state.alive[side] = (state.alive[side] & ~result.dead_attackers()) | game_.arriving(state.ply);
    state.alive[1 - side] &= ~result.dead_blockers();
    state.tapped = {};
    state.tapped[side] = attack & state.alive[side] & ~with_any(game_.rosters[side], keyword::vigilance);
    state.life[side] += result.steps[0].attacker_gain + result.steps[1].attacker_gain;
    state.life[1 - side] -= result.life_lost();
    ++state.ply;
    return state;
  }

  int value(const State& state) {
    if (state.life[1] <= 0) return won - (state.ply - 1);
    if (state.life[0] <= 0) return (state.ply - 1) - won;
    if (state.ply == game_.plies() || is_crowded(state)) return 0;
    if (const auto known = values_.find(state); known != values_.end()) return known->second;
    const int sign = side_at(state.ply) == 0 ? 1 : -1;
    const Squad attackers = able(state);
    int best = -won;
    for (Squad attack = 0; attack <= attackers; ++attack) {
      if ((attack & ~attackers) != 0) continue;
      int worst = won;
      test::for_each_block(battle(state, attack), [&](const Blocks& blocks) {
        worst = std::min(worst, sign * value(after(state, attack, blocks)));
      });
      best = std::max(best, worst);
    }
    return values_[state] = sign * best;
  }

 private:
  const Game& game_;
  std::map<State, int> values_;
};

struct Recipe {
  bool keywords = false;
  std::uint32_t creatures = 3;  ///< At most, for each side.
  std::uint32_t crowd = 0;      ///< The limit is under this; 0 for the usual one.
};

Game random_game(Random random, const Recipe& recipe) {
  const auto from = [&](std::uint32_t least, std::uint32_t most) {
    return least + random.below(most - least + 1);
  };
  Game game{.arrivals = std::vector<Squad>(from(6, 10))};
  if (recipe.crowd > 0) game.crowd = static_cast<int>(from(1, recipe.crowd - 1));
  for (std::size_t side = 0; side < 2; ++side) {
    Army& roster = game.rosters[side];
    for (std::uint32_t left = from(recipe.creatures - 1, recipe.creatures); left > 0; --left) {
      Body body{static_cast<std::uint8_t>(from(0, 4)), static_cast<std::uint8_t>(from(1, 4))};
      for (std::uint32_t more = recipe.keywords ? from(0, 3) : 0; more > 0; --more)
        body.keywords |= static_cast<Keywords>(1U << random.below(12));
      if (!roster.empty() && random.below(4) == 0) body = roster[0].body;
      enlist(roster, {.body = body, .worth = static_cast<std::uint16_t>(worth_of(body))});
    }
    for (std::size_t place = 0; place < roster.size(); ++place)
      game.arrivals[std::size_t{2} * random.below(3) + side] |= only(place);
    game.life[side] = static_cast<int>(from(1, 8));
  }
  return game;
}

int sign_of(int value) {
  return std::clamp(value, -1, 1);
}

void check_findings(const Findings& found, int value) {
  for (std::size_t side = 0; side < 2; ++side) {
    const int own = side == 0 ? value : -value;
    if (found.winner == side) CHECK(own >= Minimax::won - found.won_by);
    if (found.cannot_win[side]) CHECK(own <= 0);
    CHECK(own <= Minimax::won - found.winless_plies[side]);
  }
}

/// Every move is legal and keeps the value, and the end is the one that is claimed.
void check_line(const Game& game, Minimax& minimax, const Solution& solution) {
  State state = minimax.start();
  const int value = sign_of(minimax.value(state));
  for (const Combat& combat : solution.line.plies) {
    REQUIRE(!minimax.is_crowded(state));
    REQUIRE((combat.attack & ~minimax.able(state)) == 0);
    REQUIRE(is_legal(minimax.battle(state, combat.attack), combat.blocks));
    state = minimax.after(state, combat.attack, combat.blocks);
    REQUIRE(state.life == combat.life);
    REQUIRE(sign_of(minimax.value(state)) == value);
  }
  if (value != 0) {
    CHECK(solution.line.ending == Ending::damage);
    CHECK(std::min(state.life[0], state.life[1]) <= 0);
    CHECK(state.ply - 1 <= solution.findings.won_by);
  } else if (minimax.is_crowded(state)) {
    CHECK(solution.line.ending == Ending::crowd);
  } else {
    CHECK(solution.line.ending == Ending::library);
    CHECK(state.ply == game.plies());
  }
}

struct Census {
  std::map<int, int> values;
  int unsolved = 0;
  int changed_by_crowds = 0;
};

Census compare_with_minimax(const Recipe& recipe, std::uint64_t games) {
  Census census;
  for (std::uint64_t index = 0; index < games; ++index) {
    CAPTURE(index);
    Game game = random_game(Random(recipe.creatures + 10 * recipe.crowd, index), recipe);
    Minimax minimax(game);
    const int value = minimax.value(minimax.start());
    ++census.values[sign_of(value)];
    // With no memory to speak of, it forgets all the time.
    for (const std::size_t bytes : {Budget::usual_bytes, std::size_t{0}}) {
      const Solution solution = solve_game(game, {.bytes = bytes});
      REQUIRE(solution.findings.solved());
      check_findings(solution.findings, value);
      check_line(game, minimax, solution);
    }
    for (const std::uint64_t steps : {0U, 30U, 150U, 700U}) {
      const Solution solution = solve_game(game, {.steps = steps, .with_line = false});
      check_findings(solution.findings, value);
      census.unsolved += solution.findings.solved() ? 0 : 1;
    }
    const auto winner = solve_game(game, {.with_line = false}).findings.winner;
    game.crowd = DrawRules{}.crowd;
    census.changed_by_crowds += solve_game(game, {.with_line = false}).findings.winner == winner ? 0 : 1;
  }
  for (const int value : {-1, 0, 1}) CHECK(std::cmp_greater(census.values[value], games / 50));
  CHECK(std::cmp_greater(census.unsolved, games));
  return census;
}

/// Each side's creatures arrive on its first turn.
Game board(const std::vector<std::string>& first, const std::vector<std::string>& second,
           std::array<int, 2> life, std::size_t plies) {
  Game game{.rosters = {test::army(first), test::army(second)},
            .arrivals = std::vector<Squad>(plies),
            .life = life};
  for (std::size_t side = 0; side < 2; ++side) game.arrivals[side] = all_of(game.rosters[side]);
  return game;
}

}  // namespace

TEST_CASE("the solver equals a plain minimax, and no budget makes it claim more than is true") {
  compare_with_minimax({.keywords = false}, 150);
  compare_with_minimax({.keywords = true}, 250);
}

TEST_CASE("the solver equals a plain minimax where crowds end games") {
  CHECK(compare_with_minimax({.keywords = false, .creatures = 4, .crowd = 3}, 200).changed_by_crowds > 5);
  CHECK(compare_with_minimax({.keywords = true, .crowd = 3}, 300).changed_by_crowds > 10);
}

TEST_CASE("the solver equals a plain minimax on many larger games", "[.long]") {
  for (const bool keywords : {false, true}) {
    for (const std::uint32_t crowd : {0U, 4U}) compare_with_minimax({keywords, 4, crowd}, 1000);
  }
}

TEST_CASE("a player throws a creature away to keep a crowd from drawing the game") {
  // The second wall makes a crowd before the flyer can win, unless the ground creature is dead by then. The
  // first wall has to block it and so kill it, since its damage would be lethal.
  Game game = board({"2/2 flying", "2/1"}, {"1/4 defender", "1/4 defender"}, {20, 4}, 8);
  game.crowd = 1;
  game.arrivals[1] = only(0);
  game.arrivals[3] = only(1);
  const Solution solution = solve_game(game, {});
  CHECK(solution.findings.winner == 0U);
  CHECK(solution.line.plies.at(2).dead_attackers == only(1));

  // With more life the defender lets it live.
  game.life[1] = 5;
  const Solution drawn = solve_game(game, {});
  CHECK(drawn.findings.cannot_win == std::array{true, true});
  CHECK(drawn.line.ending == Ending::crowd);
}

TEST_CASE("a game that was cut short is never called drawn") {
  Game game = board({"2/2"}, {"3/3"}, {20, 20}, 8);
  CHECK(solve_game(game, {}).findings.solved());
  game.cut_short = true;
  const Findings found = solve_game(game, {}).findings;
  CHECK(found.cannot_win == std::array{false, false});
  CHECK(found.winless_turns(0) == 4);
  CHECK(found.winless_turns(1) == 4);

  const DuelDeck swarm(test::listed_deck("40 Wastes\n80 Ant | {1} | 1/1\n"));
  CHECK(deal_game({&swarm, &swarm}, 1).game.cut_short);
}

TEST_CASE("a deal casts the dearest creature first, and ends when a library is short") {
  const DuelDeck deck(test::vanilla_deck(), {.mulligan = MulliganRule::none});
  const auto cost = [&](CardKind card) { return deck.sim.cards[card].mana_value(); };
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Deal deal = deal_game({&deck, &deck}, seed);
    // The second player's 24th draw leaves 9 cards of 33.
    REQUIRE(deal.game.plies() == 47);
    std::array<std::multiset<int>, 2> hands;
    std::array<int, 2> lands{};
    for (std::size_t side = 0; side < 2; ++side) {
      for (const CardKind card : deal.hands[side]) hands[side].insert(cost(card));
    }
    for (int ply = 0; ply < deal.game.plies(); ++ply) {
      const std::size_t side = side_at(ply);
      std::multiset<int>& hand = hands[side];
      if (ply > 0) hand.insert(cost(deal.events[static_cast<std::size_t>(ply)].at(0).card));
      if (hand.extract(0)) ++lands[side];
      std::multiset<int> expected;
      for (int mana = lands[side], size = mana; size > 0; --size) {
        for (; size <= mana && hand.extract(size); mana -= size) expected.insert(size);
      }
      std::multiset<int> cast;
      for (const std::size_t place : Places{deal.game.arriving(ply)})
        cast.insert(deal.game.rosters[side][place].body.power);
      REQUIRE(cast == expected);
    }
  }
  CHECK(deal_game({&deck, &deck}, 1, {.library = 30}).game.plies() == 7);
}

TEST_CASE("the solver stops when it is told to") {
  const DuelDeck deck(test::vanilla_deck());
  const Game game = deal_game({&deck, &deck}, 1001).game;
  int questions = 0;
  const Solution solution = solve_game(game, {.go_on = [&](const Findings&) { return ++questions < 10; }});
  CHECK(questions == 10);
  CHECK(!solution.findings.solved());
  CHECK(solution.findings.winless_turns(0) > 3);
  CHECK(solution.line.plies.empty());
}

}  // namespace ninthpick::solve
