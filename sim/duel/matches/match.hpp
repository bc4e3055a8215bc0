// Many duels between two decks, in pairs. A pair's two games use the same two shuffles: one for whoever plays
// first and one for whoever draws first. The decks swap seats, and so luck, which mostly cancels.
#pragma once

#include <map>

#include "core/support/intervals.hpp"
#include "sim/duel/player.hpp"
#include "sim/goldfish/runs.hpp"

namespace ninthpick::duel {

/// A deck and who plays it.
struct Entrant {
  const DuelDeck& deck;
  const Player& player;
};

struct Match {
  Entrant own;  ///< Results are told for this one.
  Entrant opponent;
  int turns = usual_turns;
};

/// The side that a player in that seat has.
[[nodiscard]] constexpr std::size_t side_of(PlayOrder order) {
  return static_cast<std::size_t>(order);
}

/// One game of pair `index`, played to its end, with the match's own deck in that seat.
[[nodiscard]] Duel play_game(const Match& match, PlayOrder order, std::uint64_t seed, std::uint64_t index,
                             std::vector<Event>* events = nullptr);

inline constexpr std::array all_outcomes{Outcome::win, Outcome::loss, Outcome::draw, Outcome::stall};

/// Of independent games.
struct Record {
  std::array<std::uint64_t, all_outcomes.size()> outcomes{};

  void add(Outcome outcome) { ++outcomes.at(static_cast<std::size_t>(outcome)); }
  [[nodiscard]] std::uint64_t games() const;
  [[nodiscard]] Proportion rate(Outcome outcome) const;
  Record& operator+=(const Record& other);
};

/// How often something happened in games that come in pairs, or that are chosen from pairs.
class PairedRate {
 public:
  /// Of a pair's games, `counted` were of the kind asked about, and it happened in `hits` of those.
  void add(int hits, int counted = 2);
  [[nodiscard]] std::uint64_t games() const { return counted_; }
  /// Wilson's interval, for as many independent games as would vary like the pairs, or like the larger rounds
  /// that were added in their place.
  [[nodiscard]] Proportion rate(std::uint64_t round_size = 2) const;
  PairedRate& operator+=(const PairedRate& other);

 private:
  std::uint64_t hits_ = 0;
  std::uint64_t counted_ = 0;
  std::uint64_t hit_squares_ = 0;
  std::uint64_t counted_squares_ = 0;
  std::uint64_t products_ = 0;
};

struct MatchTotals {
  static constexpr std::size_t most_mulligans = 3;  ///< More count as so many.

  std::array<PairedRate, all_outcomes.size()> outcomes;
  std::array<Record, 2> by_seat;                                 ///< By PlayOrder.
  std::array<PairedRate, most_mulligans + 1> wins_by_mulligans;  ///< By the own deck's mulligans.
  PairedRate first_player_wins;         ///< Of the games that somebody won, like the rest.
  PairedRate wins_from_behind_in_life;  ///< After Duel::lead_turn, by either deck.
  PairedRate wins_from_behind_on_board;
  std::map<int, std::uint64_t> games_by_last_turn;  ///< Stalls are left out.
  Tally life_left_on_winning;
  Tally opponents_life_on_losing;

  /// The pair's games with the own deck on the play and on the draw.
  void add(const Duel& on_the_play, const Duel& on_the_draw);
  [[nodiscard]] Proportion rate(Outcome outcome) const {
    return outcomes.at(static_cast<std::size_t>(outcome)).rate();
  }
  MatchTotals& operator+=(const MatchTotals& other);
};

/// RunOptions::games is the number of pairs, so the games for each seat. `chunk` pairs should take some
/// milliseconds.
[[nodiscard]] RunResult<MatchTotals> play_match(const Match& match, const RunOptions& run,
                                                std::uint64_t chunk = 256);

}  // namespace ninthpick::duel
