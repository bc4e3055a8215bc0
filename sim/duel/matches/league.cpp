#include "sim/duel/matches/league.hpp"

namespace ninthpick::duel {
namespace {

Record record_of(const Duel& on_the_play, const Duel& on_the_draw) {
  Record record;
  record.add(on_the_play.outcome_for(side_of(PlayOrder::play)));
  record.add(on_the_draw.outcome_for(side_of(PlayOrder::draw)));
  return record;
}

Record for_the_opponent(Record record) {
  std::swap(record.outcomes[static_cast<std::size_t>(Outcome::win)],
            record.outcomes[static_cast<std::size_t>(Outcome::loss)]);
  return record;
}

}  // namespace

void Standing::add(const Record& round) {
  round_size_ = round.games();
  const auto games = static_cast<int>(round_size_);
  const auto count = [&](Outcome outcome) {
    return static_cast<int>(round.outcomes.at(static_cast<std::size_t>(outcome)));
  };
  for (const Outcome outcome : all_outcomes)
    outcomes_.at(static_cast<std::size_t>(outcome)).add(count(outcome), games);
  half_points_.add(games + count(Outcome::win) - count(Outcome::loss), 2 * games);
}

Proportion Standing::rate(Outcome outcome) const {
  return outcomes_.at(static_cast<std::size_t>(outcome)).rate(round_size_);
}

Standing& Standing::operator+=(const Standing& other) {
  round_size_ = std::max(round_size_, other.round_size_);
  add_each(outcomes_, other.outcomes_);
  half_points_ += other.half_points_;
  return *this;
}

LeagueTotals& LeagueTotals::operator+=(const LeagueTotals& other) {
  add_each(overall, other.overall);
  add_each(matrix, other.matrix);
  return *this;
}

RunResult<LeagueTotals> play_league(std::span<const std::shared_ptr<const DuelDeck>> decks,
                                    const Terms& terms, const RunOptions& run) {
  const Players players(terms);
  const std::size_t size = decks.size();
  const auto play_round = [&](std::uint64_t index, LeagueTotals& totals) {
    std::vector<Record> pairs(size * size);
    for (std::size_t row = 0; row < size; ++row) {
      Record round;
      for (std::size_t column = 0; column < size; ++column) {
        if (column == row) continue;
        const Match match{{*decks[row], *players.own}, {*decks[column], *players.opponent}, terms.turns};
        Record& pair = pairs[row * size + column];
        pair = column < row && terms.own == terms.opponent
                   ? for_the_opponent(pairs[column * size + row])
                   : record_of(play_game(match, PlayOrder::play, run.seed, index),
                               play_game(match, PlayOrder::draw, run.seed, index));
        totals.matrix[row * size + column].add(pair);
        round += pair;
      }
      totals.overall[row].add(round);
    }
  };
  const std::uint64_t chunk = std::max<std::uint64_t>(1, terms.chunk() / size);
  return run_games(run, chunk, [&](std::uint64_t first, std::uint64_t end) {
    LeagueTotals totals{std::vector<Standing>(size), std::vector<Standing>(size * size)};
    for (std::uint64_t index = first; index < end; ++index) play_round(index, totals);
    return totals;
  });
}

FieldTotals& FieldTotals::operator+=(const FieldTotals& other) {
  match += other.match;
  overall += other.overall;
  for (const auto& [colors, standing] : other.by_colors) by_colors[colors] += standing;
  return *this;
}

RunResult<FieldTotals> play_field(const DuelDeck& deck, const Field& field, const Terms& terms,
                                  const RunOptions& run) {
  const Players players(terms);
  return run_games(run, terms.chunk(), [&](std::uint64_t first, std::uint64_t end) {
    FieldTotals totals;
    for (std::uint64_t index = first; index < end; ++index) {
      const FieldDeck& opponent = field.opponent(run.seed, index);
      const Match match{{deck, *players.own}, {*opponent.deck, *players.opponent}, terms.turns};
      const Duel on_the_play = play_game(match, PlayOrder::play, run.seed, index);
      const Duel on_the_draw = play_game(match, PlayOrder::draw, run.seed, index);
      const Record pair = record_of(on_the_play, on_the_draw);
      totals.match.add(on_the_play, on_the_draw);
      totals.overall.add(pair);
      totals.by_colors[opponent.colors.bits()].add(pair);
    }
    return totals;
  });
}

}  // namespace ninthpick::duel
