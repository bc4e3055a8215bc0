// Decks ranked by duels: each against each, or one against a field.
//
// They are ranked by score, in which a draw or a stall is half a win. By wins alone, a deck that often stalls
// would look weak, and so would all its opponents.
#pragma once

#include <span>

#include "sim/duel/matches/field.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick::duel {

/// A deck's games, in rounds of equal size. The games of a round share their shuffles, so intervals are over
/// the rounds.
class Standing {
 public:
  void add(const Record& round);
  [[nodiscard]] std::uint64_t games() const { return outcomes_.front().games(); }
  [[nodiscard]] Proportion rate(Outcome outcome) const;
  [[nodiscard]] Proportion score() const { return half_points_.rate(2 * round_size_); }
  Standing& operator+=(const Standing& other);

 private:
  std::uint64_t round_size_ = 0;
  std::array<PairedRate, all_outcomes.size()> outcomes_;
  PairedRate half_points_;
};

/// The scores that count as balanced.
struct Band {
  double low = 0.4;
  double high = 0.6;

  enum class Place : std::uint8_t { within, below, above };
  [[nodiscard]] Place place_of(double score) const {
    return score < low ? Place::below : score > high ? Place::above : Place::within;
  }
  /// Whether the whole interval is outside.
  [[nodiscard]] bool excludes(const Proportion& score) const { return score.high < low || score.low > high; }
};

struct LeagueTotals {
  std::vector<Standing> overall;  ///< By deck.
  std::vector<Standing> matrix;   ///< Row by row; the diagonal has no games.

  [[nodiscard]] const Standing& of(std::size_t deck, std::size_t against) const {
    return matrix[deck * overall.size() + against];
  }
  LeagueTotals& operator+=(const LeagueTotals& other);
};

/// Two decks meet in the games that play_match() gives them. A round has a pair of games for every two decks,
/// so a run that is stopped is still fair. With unlike players, each row's deck has the first.
[[nodiscard]] RunResult<LeagueTotals> play_league(std::span<const std::shared_ptr<const DuelDeck>> decks,
                                                  const Terms& terms, const RunOptions& run);

struct FieldTotals {
  MatchTotals match;
  Standing overall;
  std::map<unsigned, Standing> by_colors;  ///< By Colors::bits() of the opponent.

  FieldTotals& operator+=(const FieldTotals& other);
};

/// Both games of a pair are against Field::opponent().
[[nodiscard]] RunResult<FieldTotals> play_field(const DuelDeck& deck, const Field& field, const Terms& terms,
                                                const RunOptions& run);

}  // namespace ninthpick::duel
