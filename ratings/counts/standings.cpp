#include "ratings/counts/standings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/support/random.hpp"

namespace ninthpick {
namespace {

/// Each grade's lower bound, as a percentile.
constexpr std::array<std::pair<std::string_view, double>, 13> grades{{{"A+", 99},
                                                                      {"A", 95},
                                                                      {"A-", 90},
                                                                      {"B+", 85},
                                                                      {"B", 76},
                                                                      {"B-", 68},
                                                                      {"C+", 57},
                                                                      {"C", 45},
                                                                      {"C-", 36},
                                                                      {"D+", 27},
                                                                      {"D", 17},
                                                                      {"D-", 5},
                                                                      {"F", 0}}};

constexpr std::size_t draws = 400;
constexpr std::size_t draws_in_a_tail = draws / 40;

void add_grades(std::span<const Estimate> ratings, std::vector<Standing>& standings) {
  const auto count = static_cast<double>(ratings.size());
  double mean = 0;
  double variance = 0;
  for (const Estimate& rating : ratings) mean += rating.value / count;
  for (const Estimate& rating : ratings) variance += (rating.value - mean) * (rating.value - mean) / count;
  for (std::size_t card = 0; card < ratings.size(); ++card) {
    const double percentile =
        variance > 0 ? 50 * std::erfc((mean - ratings[card].value) / std::sqrt(2 * variance)) : 50;
    standings[card].grade =
        std::ranges::find_if(grades, [&](const auto& grade) { return percentile >= grade.second; })->first;
  }
}

void add_ranks(std::span<const Estimate> ratings, std::vector<Standing>& standings) {
  std::vector<std::array<std::uint32_t, draws>> ranks(ratings.size());
  std::vector<std::pair<double, std::size_t>> order(ratings.size());
  for (std::size_t draw = 0; draw < draws; ++draw) {
    Random random(1, draw);
    for (std::size_t card = 0; card < ratings.size(); ++card)
      order[card] = {-ratings[card].value - ratings[card].error * random.normal(), card};
    std::ranges::sort(order);
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) ranks[order[rank].second][draw] = rank + 1;
  }
  for (std::size_t card = 0; card < ratings.size(); ++card) {
    std::ranges::sort(ranks[card]);
    // Where errors are wide, some card always leaps ahead of the leader; its range still holds its own place.
    const auto own =
        1 + static_cast<std::uint32_t>(std::ranges::count_if(
                ratings, [&](const Estimate& other) { return other.value > ratings[card].value; }));
    standings[card].best_rank = std::min(own, ranks[card][draws_in_a_tail]);
    standings[card].worst_rank = std::max(own, ranks[card][draws - 1 - draws_in_a_tail]);
  }
}

}  // namespace

std::vector<Standing> standings_of(std::span<const Estimate> ratings) {
  std::vector<Standing> standings(ratings.size());
  add_grades(ratings, standings);
  add_ranks(ratings, standings);
  return standings;
}

}  // namespace ninthpick
