#include "ratings/trends/period_shifts.hpp"

#include <array>
#include <bit>
#include <cmath>

namespace ninthpick {
namespace {

/// Of a normal prior on the shift: a standard deviation of 1, about that between the cards of one rarity.
constexpr double prior_precision = 1;

/// A card's sightings, binned by their odds, from which its picks under any shift follow without another
/// pass.
class Response {
 public:
  void add(const Sighting& seen, double weight) {
    constexpr int exponent_of_one = 127;
    constexpr unsigned mantissa_bits = 23;
    const float odds = seen.chance / (1 - seen.chance + 1e-7F);
    const int doublings =
        static_cast<int>(std::bit_cast<std::uint32_t>(odds) >> mantissa_bits) - exponent_of_one;
    Bin& bin = bins_[static_cast<std::size_t>(std::clamp(doublings + bin_count / 2, 0, bin_count - 1))];
    bin.sightings += weight;
    bin.expected += weight * seen.chance;
    if (seen.taken) taken_ += weight;
  }

  struct Peak {
    double shift = 0;
    double information = 0;
  };

  /// Of the posterior, by Newton's method with steps short enough not to overshoot.
  [[nodiscard]] Peak peak() const {
    constexpr int most_steps = 30;
    constexpr double close_enough = 1e-6;
    Peak at;
    for (int i = 0; i < most_steps; ++i) {
      const double factor = std::exp(at.shift);
      double slope = taken_ - prior_precision * at.shift;
      at.information = 0;
      for (const Bin& bin : bins_) {
        if (bin.sightings == 0) continue;
        const double chance = bin.expected * factor / (bin.sightings + bin.expected * (factor - 1));
        slope -= bin.sightings * chance;
        at.information += bin.sightings * chance * (1 - chance);
      }
      const double step = slope / (at.information + prior_precision);
      at.shift += std::clamp(step, -1.0, 1.0);
      if (std::abs(step) < close_enough) break;
    }
    return at;
  }

 private:
  static constexpr int bin_count = 24;
  struct Bin {
    double sightings = 0;
    double expected = 0;
  };

  std::array<Bin, bin_count> bins_{};
  double taken_ = 0;
};

/// How much a card's surprises vary between clusters of drafts.
class Scatter {
 public:
  void add(const Sighting& seen, double weight, std::uint32_t cluster) {
    if (cluster != cluster_) close();
    cluster_ = cluster;
    surprise_ += weight * seen.surprise();
    information_ += weight * seen.information();
  }

  /// The variance of their sum, around a common shift.
  [[nodiscard]] double variance(double shift) {
    close();
    return surprise_squares_ - 2 * shift * products_ + shift * shift * information_squares_;
  }

 private:
  void close() {
    surprise_squares_ += surprise_ * surprise_;
    products_ += surprise_ * information_;
    information_squares_ += information_ * information_;
    surprise_ = information_ = 0;
  }

  std::uint32_t cluster_ = 0;
  double surprise_ = 0;
  double information_ = 0;
  double surprise_squares_ = 0;
  double products_ = 0;
  double information_squares_ = 0;
};

struct CardSums {
  Response response;
  Scatter people;
  Scatter pods;
  double surprise = 0;
  double information = 0;
  double variance = 0;  ///< Of the surprise, were picks independent.
  std::size_t choices = 0;

  PeriodShift finish() {
    if (information <= 0) return {{0, 1 / std::sqrt(prior_precision)}, choices};
    const auto peak = response.peak();
    const double linear_shift = surprise / information;
    const double widest = std::max({peak.information * variance / information, people.variance(linear_shift),
                                    pods.variance(linear_shift)});
    return {{peak.shift, std::sqrt(widest + prior_precision) / (peak.information + prior_precision)},
            choices};
  }
};

/// By DatedDraft::person. They add up to the number of drafts.
std::vector<double> weights_of(const std::vector<std::span<DatedDraft>>& people, std::size_t drafts) {
  std::vector<double> weights(people.back().front().person + 1);
  double total = 0;
  for (const auto person : people) total += std::sqrt(static_cast<double>(person.size()));
  for (const auto person : people) {
    weights[person.front().person] =
        static_cast<double>(drafts) / total / std::sqrt(static_cast<double>(person.size()));
  }
  return weights;
}

}  // namespace

std::vector<PeriodShift> shifts_in(const PickChances& chances, std::vector<DatedDraft> drafts) {
  std::vector<CardSums> sums(chances.card_count());
  if (!drafts.empty()) {
    const std::vector<double> weights = weights_of(group_by(drafts, &DatedDraft::person), drafts.size());
    for (const DatedDraft& draft : drafts) {
      const double weight = weights[draft.person];
      chances.in_draft(draft.draft, [&](const Sighting& seen) {
        CardSums& card = sums[seen.card];
        card.response.add(seen, weight);
        card.people.add(seen, weight, draft.person);
        card.surprise += weight * seen.surprise();
        card.information += weight * seen.information();
        card.variance += weight * weight * seen.information();
        ++card.choices;
      });
    }
    std::ranges::stable_sort(drafts, {}, &DatedDraft::pod);
    for (const DatedDraft& draft : drafts) {
      chances.in_draft(draft.draft, [&](const Sighting& seen) {
        sums[seen.card].pods.add(seen, weights[draft.person], draft.pod);
      });
    }
  }
  std::vector<PeriodShift> shifts(sums.size());
  std::ranges::transform(sums, shifts.begin(), &CardSums::finish);
  return shifts;
}

}  // namespace ninthpick
