#include "sim/duel/matches/match.hpp"

#include <numeric>

#include "core/support/wilson.hpp"

namespace ninthpick::duel {
namespace {

/// The side that won, if one did.
std::optional<std::size_t> winner_of(const Duel& duel) {
  const Outcome outcome = duel.outcome_for(0);
  if (outcome != Outcome::win && outcome != Outcome::loss) return std::nullopt;
  return outcome == Outcome::win ? 0 : 1;
}

/// `test` gives nothing for a game that does not count.
template <class Test>
void count(PairedRate& rate, const std::array<const Duel*, 2>& pair, Test test) {
  const std::array<std::optional<bool>, 2> results{test(*pair[0], 0), test(*pair[1], 1)};
  rate.add(static_cast<int>(std::ranges::count(results, true)),
           2 - static_cast<int>(std::ranges::count(results, std::optional<bool>())));
}

auto came_from_behind(int Duel::Lead::* measure) {
  return [measure](const Duel& duel, std::size_t /*own*/) -> std::optional<bool> {
    const auto winner = winner_of(duel);
    const int lead = duel.early_lead().value_or(Duel::Lead{}).*measure;
    if (!winner || lead == 0) return std::nullopt;
    return (lead < 0) == (*winner == 0);
  };
}

}  // namespace

Duel play_game(const Match& match, PlayOrder order, std::uint64_t seed, std::uint64_t index,
               std::vector<Event>* events) {
  const Entrant& first = order == PlayOrder::play ? match.own : match.opponent;
  const Entrant& second = order == PlayOrder::play ? match.opponent : match.own;
  Random random(seed, index);
  const Random first_shuffle(random.next());
  const Random second_shuffle(random.next());
  Duel duel(deal_side(first.deck, PlayOrder::play, first_shuffle),
            deal_side(second.deck, PlayOrder::draw, second_shuffle), match.turns, events);
  Random choices(random.next(), side_of(order));
  play_out(duel, first.player, second.player, choices);
  return duel;
}

std::uint64_t Record::games() const {
  return std::reduce(outcomes.begin(), outcomes.end());
}

Proportion Record::rate(Outcome outcome) const {
  return Proportion::wilson(outcomes.at(static_cast<std::size_t>(outcome)), games());
}

Record& Record::operator+=(const Record& other) {
  add_each(outcomes, other.outcomes);
  return *this;
}

void PairedRate::add(int hits, int counted) {
  const auto hit = static_cast<std::uint64_t>(hits);
  const auto all = static_cast<std::uint64_t>(counted);
  hits_ += hit;
  counted_ += all;
  hit_squares_ += hit * hit;
  counted_squares_ += all * all;
  products_ += hit * all;
}

Proportion PairedRate::rate(std::uint64_t round_size) const {
  if (counted_ == 0) return Proportion::wilson(0, 0);
  const auto size = static_cast<double>(round_size);
  const double rounds = static_cast<double>(counted_) / size;
  const double p = static_cast<double>(hits_) / static_cast<double>(counted_);
  const double one_game = p * (1 - p);
  // At 0 or 1 nothing shows how alike a round's games are, so they count as one.
  if (one_game <= 0) return wilson_interval(p, rounds);
  // The sum of the squared distances of the rounds' hits from what `p` expects.
  const double spread = static_cast<double>(hit_squares_) - 2 * p * static_cast<double>(products_) +
                        p * p * static_cast<double>(counted_squares_);
  // Rounds that all agree do not prove that every round would, so doubt is added for as many unseen ones as
  // Wilson's interval allows for.
  const double doubt = std::max(0.0, spread / (size * size)) + z_95 * z_95 * one_game;
  return wilson_interval(p, std::max(rounds, one_game * rounds * rounds / doubt));
}

PairedRate& PairedRate::operator+=(const PairedRate& other) {
  hits_ += other.hits_;
  counted_ += other.counted_;
  hit_squares_ += other.hit_squares_;
  counted_squares_ += other.counted_squares_;
  products_ += other.products_;
  return *this;
}

void MatchTotals::add(const Duel& on_the_play, const Duel& on_the_draw) {
  // The own deck has side 0 in the first game, and side 1 in the second.
  const std::array pair{&on_the_play, &on_the_draw};
  for (std::size_t which = 0; which < all_outcomes.size(); ++which) {
    count(outcomes[which], pair,
          [&](const Duel& duel, std::size_t own) { return duel.outcome_for(own) == all_outcomes[which]; });
  }
  for (std::size_t taken = 0; taken <= most_mulligans; ++taken) {
    count(wins_by_mulligans[taken], pair, [&](const Duel& duel, std::size_t own) -> std::optional<bool> {
      if (std::min(static_cast<std::size_t>(duel.side(own).board.mulligans), most_mulligans) != taken)
        return std::nullopt;
      return duel.outcome_for(own) == Outcome::win;
    });
  }
  count(first_player_wins, pair, [](const Duel& duel, std::size_t /*own*/) {
    const auto winner = winner_of(duel);
    return winner ? std::optional(*winner == 0) : std::nullopt;
  });
  count(wins_from_behind_in_life, pair, came_from_behind(&Duel::Lead::life));
  count(wins_from_behind_on_board, pair, came_from_behind(&Duel::Lead::worth));
  for (std::size_t own = 0; own < pair.size(); ++own) {
    const Duel& duel = *pair[own];
    const Outcome outcome = duel.outcome_for(own);
    by_seat[own].add(outcome);
    if (outcome != Outcome::stall) ++games_by_last_turn[duel.turn()];
    if (outcome == Outcome::win) life_left_on_winning.add(duel.side(own).board.life);
    if (outcome == Outcome::loss) opponents_life_on_losing.add(duel.side(1 - own).board.life);
  }
}

MatchTotals& MatchTotals::operator+=(const MatchTotals& other) {
  add_each(outcomes, other.outcomes);
  add_each(by_seat, other.by_seat);
  add_each(wins_by_mulligans, other.wins_by_mulligans);
  first_player_wins += other.first_player_wins;
  wins_from_behind_in_life += other.wins_from_behind_in_life;
  wins_from_behind_on_board += other.wins_from_behind_on_board;
  for (const auto& [turn, games] : other.games_by_last_turn) games_by_last_turn[turn] += games;
  life_left_on_winning += other.life_left_on_winning;
  opponents_life_on_losing += other.opponents_life_on_losing;
  return *this;
}

RunResult<MatchTotals> play_match(const Match& match, const RunOptions& run, std::uint64_t chunk) {
  return run_games(run, chunk, [&](std::uint64_t first, std::uint64_t end) {
    MatchTotals totals;
    for (std::uint64_t index = first; index < end; ++index)
      totals.add(play_game(match, PlayOrder::play, run.seed, index),
                 play_game(match, PlayOrder::draw, run.seed, index));
    return totals;
  });
}

}  // namespace ninthpick::duel
