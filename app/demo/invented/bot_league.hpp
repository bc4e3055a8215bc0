// Pods of simple bots that pass an invented set's boosters round the table. A bot takes the card for which
// strength + colour bonus + Gumbel noise is greatest, which is a conditional logit. The bonus is zero for an
// empty pool and grows with the cards taken in each colour.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "app/demo/invented/invented_set.hpp"
#include "core/drafts/draft.hpp"
#include "core/support/random.hpp"

namespace ninthpick {

/// An effect to plant, so that a test can see whether it is found.
struct StrengthShift {
  std::size_t card = 0;  ///< In InventedSet::cards.
  double amount = 0;     ///< Added to its strength.
  int from_day = 0;      ///< The first day on which it holds, from 0.
  int seat = 0;          ///< The one seat that believes it, from 1; 0 for all.
};

struct LeagueOptions {
  std::uint64_t seed = 1;
  int seats = usual_lap;
  int rounds = 3;
  /// From 6 to 30. Commons make up the difference from the set's own size.
  int booster_size = InventedSet::booster_size;
  /// A colour's bonus is commitment × its cards in the pool ÷ (the pool's size + 8). A gold card or a dual
  /// land gets the least of its colours' bonuses, and a colourless card half the greatest of all.
  double commitment = 12;
  /// Each pod starts at a random time in `days` days.
  std::chrono::year_month_day first_day = std::chrono::year(2024) / 3 / 1;
  int days = 28;
  std::vector<StrengthShift> shifts;
  /// Draft::contributor for each seat in turn. Seats beyond the list have none.
  std::vector<std::string> contributors;
};

/// The drafts pass for people's, since bots' picks count in no figure. They share one NameTable, in which a
/// card's NameId is its place in InventedSet::cards.
class BotLeague {
 public:
  /// Throws Error if an option is out of range.
  explicit BotLeague(const InventedSet& set, LeagueOptions options = {});

  /// A draft for each seat. It depends only on the set, the options and `index`; any thread may ask.
  [[nodiscard]] std::vector<Draft> pod(std::uint64_t index) const;
  /// The first `count` seats of pods 0, 1, 2 and so on. 0 threads is one for each core.
  [[nodiscard]] std::vector<Draft> drafts(std::size_t count, unsigned threads = 0) const;

 private:
  struct Sheet {
    int slots = 0;
    std::vector<NameId> cards;  ///< Each as many times as its weight.
  };

  [[nodiscard]] std::vector<NameId> open_booster(Random& random) const;
  [[nodiscard]] std::vector<double> appeal_to(int seat, int day) const;
  [[nodiscard]] Draft blank_draft(std::uint64_t index, std::chrono::seconds start) const;

  LeagueOptions options_;
  std::string code_;
  std::shared_ptr<const NameTable> names_;
  std::vector<Sheet> sheets_;
  std::vector<Colors> colors_;
  std::vector<double> appeal_;  ///< e to the power of each card's strength.
};

}  // namespace ninthpick
