// Duels beside real games: 5,000 Bloomburrow decks from 17Lands play each other, with `rules` on both sides
// and the default mulligans. The figures are printed, and depend on neither the machine nor the number of
// threads.
#include <benchmark/benchmark.h>
#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "core/support/wilson.hpp"
#include "db/catalogue/catalogue.hpp"
#include "sim/duel/matches/match.hpp"
#include "sim/duel/players/styles.hpp"
#include "tests/bench/played_decks.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

namespace ninthpick::test {
namespace {

using duel::Outcome;
using Decks = std::vector<std::unique_ptr<duel::DuelDeck>>;

/// In each, every deck plays a pair of games against one other, drawn at random.
constexpr std::uint64_t rounds = 400;
constexpr std::uint64_t realism_seed = 1;

struct Score {
  std::uint64_t wins = 0;
  std::uint64_t losses = 0;

  void add(Outcome outcome) {
    wins += static_cast<std::uint64_t>(outcome == Outcome::win);
    losses += static_cast<std::uint64_t>(outcome == Outcome::loss);
  }
  Score& operator+=(const Score& other) {
    wins += other.wins;
    losses += other.losses;
    return *this;
  }
  [[nodiscard]] double games() const { return static_cast<double>(wins + losses); }
  [[nodiscard]] double rate() const { return static_cast<double>(wins) / games(); }
  [[nodiscard]] double variance() const { return rate() * (1 - rate()) / games(); }
};

Score score_of(const PlayedDeck& deck) {
  return {static_cast<std::uint64_t>(deck.wins), static_cast<std::uint64_t>(deck.losses)};
}

struct Totals {
  std::vector<Score> by_deck;
  std::array<std::array<Score, 3>, 2> by_seat_and_mulligans{};  ///< Two and more count as two.
  duel::MatchTotals match;

  Totals& operator+=(const Totals& other) {
    for (std::size_t deck = 0; deck < by_deck.size(); ++deck) by_deck[deck] += other.by_deck[deck];
    for (std::size_t seat = 0; seat < 2; ++seat) {
      for (std::size_t taken = 0; taken < 3; ++taken)
        by_seat_and_mulligans[seat][taken] += other.by_seat_and_mulligans[seat][taken];
    }
    match += other.match;
    return *this;
  }

  /// `seated` are the decks of its two sides.
  void add(const duel::Duel& game, std::array<std::size_t, 2> seated) {
    for (std::size_t seat = 0; seat < 2; ++seat) {
      const auto taken = static_cast<std::size_t>(std::min(game.side(seat).board.mulligans, 2));
      by_deck[seated[seat]].add(game.outcome_for(seat));
      by_seat_and_mulligans[seat][taken].add(game.outcome_for(seat));
    }
  }
};

Totals play_rounds(const Decks& decks, std::uint64_t first, std::uint64_t end) {
  const auto player = duel::rules_player();
  Totals totals{.by_deck = std::vector<Score>(decks.size())};
  for (std::uint64_t round = first; round < end; ++round) {
    std::vector<std::size_t> order(decks.size());
    std::iota(order.begin(), order.end(), 0);
    Random(realism_seed + 1, round).shuffle(order);
    for (std::size_t at = 0; at + 1 < order.size(); at += 2) {
      const duel::Match match{{*decks[order[at]], *player}, {*decks[order[at + 1]], *player}};
      const duel::Duel one = play_game(match, PlayOrder::play, realism_seed, round * decks.size() + at);
      const duel::Duel other = play_game(match, PlayOrder::draw, realism_seed, round * decks.size() + at);
      totals.add(one, {order[at], order[at + 1]});
      totals.add(other, {order[at + 1], order[at]});
      totals.match.add(one, other);
    }
  }
  return totals;
}

/// The mean of a figure over the deck's spells.
template <class Figure>
double per_spell(const SimDeck& deck, Figure figure) {
  double sum = 0;
  int spells = 0;
  for (const SimCard& card : deck.cards) {
    if (!card.is_spell()) continue;
    sum += card.entry.count * static_cast<double>(figure(card));
    spells += card.entry.count;
  }
  return sum / spells;
}

void print_correlations(const std::vector<PlayedDeck>& played, const Decks& decks, const Totals& totals) {
  const auto column = [&](auto figure) {
    std::vector<double> values(played.size());
    for (std::size_t deck = 0; deck < values.size(); ++deck) values[deck] = figure(deck);
    return values;
  };
  const std::vector<double> real = column([&](std::size_t deck) { return played[deck].win_rate(); });
  const auto print = [&](std::string_view label, auto figure) {
    const Mean r = correlation(column(figure), real);
    fmt::print("  {:<52} {:+.3f} ({:+.3f} to {:+.3f})\n", label, r.value, r.low, r.high);
  };
  const auto print_spells = [&](std::string_view label, auto figure) {
    print(label, [&](std::size_t deck) { return per_spell(decks[deck]->sim, figure); });
  };

  StringMap<Score> by_colors;
  Score all;
  for (const PlayedDeck& deck : played) {
    by_colors[deck.main_colors] += score_of(deck);
    all += score_of(deck);
  }
  fmt::print("Correlation with the real win rate ({:.1f} real games a deck)\n",
             all.games() / static_cast<double>(played.size()));
  print("simulated win rate", [&](std::size_t deck) { return totals.by_deck[deck].rate(); });
  print_spells("share of creatures among the spells",
               [](const SimCard& card) { return has_type(card.entry.card.faces.front(), "Creature"); });
  print_spells("mean mana value", [](const SimCard& card) { return card.mana_value(); });
  print("real win rate of other decks of its colours", [&](std::size_t deck) {
    // Ten games at the overall rate stand in where the colours are rare.
    constexpr double prior_games = 10;
    const Score& same = by_colors[played[deck].main_colors];
    return (static_cast<double>(same.wins) - played[deck].wins + prior_games * all.rate()) /
           (same.games() - score_of(played[deck]).games() + prior_games);
  });
}

void print_ceiling(const std::vector<PlayedDeck>& played) {
  constexpr double wide_spread = 0.1;
  const auto [mean, spread] = fit_true_rates(played);
  fmt::print("The most that any forecast could reach, by the spread of the true win rates\n");
  fmt::print("(the fit finds too little spread where winners are paired with winners)\n");
  for (const auto& [label, value] :
       {std::pair("as fitted", spread.value), std::pair("the most that fits", spread.high),
        std::pair("for scale", wide_spread)})
    fmt::print("  {:>4.1f} points, {:<39} {:+.3f}\n", 100 * value, label, ceiling_of(mean, value));
}

void print_fifths(const std::vector<PlayedDeck>& played, const Totals& totals) {
  std::vector<std::size_t> order(played.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t deck) { return totals.by_deck[deck].rate(); });
  std::array<std::pair<Score, Score>, 5> fifths{};
  for (std::size_t at = 0; at < order.size(); ++at) {
    auto& [simulated, seen] = fifths.at(at * fifths.size() / order.size());
    simulated += totals.by_deck[order[at]];
    seen += score_of(played[order[at]]);
  }
  fmt::print("Win rates by fifths of the decks, simulated and real\n");
  for (const auto& [simulated, seen] : fifths)
    fmt::print("  {:.1f}%  {:.1f}%\n", 100 * simulated.rate(), 100 * seen.rate());
}

void print_games(const Totals& totals) {
  fmt::print("Win rate by mulligans, of games that somebody won\n");
  for (std::size_t seat = 0; seat < 2; ++seat) {
    const auto& [none, one, more] = totals.by_seat_and_mulligans[seat];
    fmt::print(
        "  on the {}: {:.1f}%, {:.1f}%, {:.1f}%; the first costs {:.1f} points (+-{:.1f}); {:.1f}% of hands "
        "are not kept\n",
        seat == 0 ? "play" : "draw", 100 * none.rate(), 100 * one.rate(), 100 * more.rate(),
        100 * (none.rate() - one.rate()), 100 * z_95 * std::sqrt(none.variance() + one.variance()),
        100 * (1 - none.games() / (none.games() + one.games() + more.games())));
  }
  const Proportion first = totals.match.first_player_wins.rate();
  const auto gap = [](double share) { return 100 * (2 * share - 1); };
  fmt::print("Win rate on the play less that on the draw: {:+.1f} points ({:+.1f} to {:+.1f})\n",
             gap(first.p), gap(first.low), gap(first.high));
  std::uint64_t ended = 0;
  double turns = 0;
  for (const auto& [turn, games] : totals.match.games_by_last_turn) {
    ended += games;
    turns += turn * static_cast<double>(games);
  }
  std::uint64_t shorter = 0;
  int median = 0;
  for (const auto& [turn, games] : totals.match.games_by_last_turn) {
    if (2 * shorter < ended) median = turn;
    shorter += games;
  }
  fmt::print("Turns: median {}, mean {:.1f}; {:.2f}% of games stall at {}\n", median,
             turns / static_cast<double>(ended), 100 * totals.match.rate(Outcome::stall).p,
             duel::usual_turns);
}

void print_coverage(const Decks& decks) {
  duel::Coverage sum;
  for (const auto& deck : decks) {
    const duel::Coverage own = deck->coverage();
    sum = {sum.in_full + own.in_full, sum.in_part + own.in_part, sum.not_at_all + own.not_at_all};
  }
  const double percent = 100.0 / (sum.in_full + sum.in_part + sum.not_at_all);
  fmt::print("Spells modelled: {:.1f}% in full, {:.1f}% in part, {:.1f}% not at all\n", percent * sum.in_full,
             percent * sum.in_part, percent * sum.not_at_all);
}

void duel_realism(benchmark::State& state) {
  const auto file = shared("data/decks/BLB.decks-with-results.csv.gz");
  if (!std::filesystem::exists(file)) state.SkipWithError("the real data is missing");
  while (state.KeepRunning()) {
    const std::vector<PlayedDeck> played = read_played_decks(file, *open_catalogue(real_catalogue()));
    Decks decks(played.size());
    parallel_for(decks.size(), 0, [&](std::size_t deck) {
      decks[deck] = std::make_unique<duel::DuelDeck>(make_sim_deck(played[deck].deck), duel::DealRules{}, 1);
    });
    constexpr std::uint64_t chunk = 10;
    const Totals totals = run_games({.games = rounds}, chunk, [&](std::uint64_t first, std::uint64_t end) {
                            return play_rounds(decks, first, end);
                          }).totals;
    fmt::print("{} decks, {} simulated games each\n", with_commas(decks.size()), with_commas(2 * rounds));
    print_correlations(played, decks, totals);
    print_ceiling(played);
    print_fifths(played, totals);
    print_games(totals);
    print_coverage(decks);
  }
}

BENCHMARK(duel_realism)->Iterations(1)->Unit(benchmark::kSecond)->MeasureProcessCPUTime();

}  // namespace
}  // namespace ninthpick::test
