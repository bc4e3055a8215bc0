#include "ratings/methods/pick_scoring.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/support/parallel.hpp"

namespace ninthpick {
namespace {

/// The chance that a name with `own` copies is among the first `places` names, when it is shuffled with
/// names that have `rivals` copies each.
double chance_within(int places, double own, std::vector<double>& rivals) {
  if (places <= 0) return 0;
  if (std::cmp_less(std::ranges::count_if(rivals, [](double copies) { return copies > 0; }), places))
    return 1;
  const double total = std::accumulate(rivals.begin(), rivals.end(), own);
  if (own == 1 && std::ranges::max(rivals) == 1) return places / total;
  double chance = own;
  for (double& rival : rivals) {
    const double copies = std::exchange(rival, 0);
    if (copies > 0) chance += copies * chance_within(places - 1, own, rivals);
    rival = copies;
  }
  return chance / total;
}

struct CreditSum {
  PickCredit sum;
  std::size_t picks = 0;

  void add(const PickCredit& credit) {
    sum = {sum.top1 + credit.top1, sum.top3 + credit.top3, sum.log_loss + credit.log_loss};
    ++picks;
  }

  void add_to(CreditMeans& means) const {
    means.top1.add_draft(sum.top1, picks);
    means.top3.add_draft(sum.top3, picks);
    means.log_loss.add_draft(sum.log_loss, picks);
  }
};

void merge_means(CreditMeans& means, const CreditMeans& other) {
  means.top1.merge(other.top1);
  means.top3.merge(other.top3);
  means.log_loss.merge(other.log_loss);
}

}  // namespace

PickCredit credit_for(const Choice& choice, std::span<const double> values, bool with_loss) {
  const auto cards = choice.cards;
  const auto copies_of = [&](CardSlot card) { return static_cast<double>(std::ranges::count(cards, card)); };
  const auto first_copy = [&](CardSlot card) {
    return static_cast<std::size_t>(std::ranges::find(cards, card) - cards.begin());
  };
  const double value = values[choice.taken_index()];
  int better = 0;
  std::vector<double> tied;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (values[i] < value || cards[i] == choice.taken || first_copy(cards[i]) != i) continue;
    if (values[i] > value) {
      ++better;
    } else {
      tied.push_back(copies_of(cards[i]));
    }
  }
  const double own = copies_of(choice.taken);
  PickCredit credit{chance_within(1 - better, own, tied), chance_within(3 - better, own, tied)};
  if (with_loss) {
    const double highest = std::ranges::max(values);
    double total = 0;
    for (const double each : values) total += std::exp(each - highest);
    credit.log_loss = std::log(total / own) + (highest - value);
  }
  return credit;
}

void MethodTally::add_draft(const Choices& choices, std::size_t draft, std::span<const double> values,
                            bool with_loss) {
  CreditSum whole;
  std::map<int, CreditSum> by_number;
  for (const Choice choice : choices.of(draft)) {
    if (choice.cards.empty()) continue;
    const PickCredit credit = credit_for(choice, values.first(choice.cards.size()), with_loss);
    values = values.subspan(choice.cards.size());
    whole.add(credit);
    by_number[choice.number].add(credit);
  }
  whole.add_to(overall);
  for (const auto& [number, sum] : by_number) sum.add_to(by_pick[number]);
}

void MethodTally::merge(const MethodTally& other) {
  merge_means(overall, other.overall);
  for (const auto& [number, means] : other.by_pick) merge_means(by_pick[number], means);
}

MethodTally score_method(Method method, const Lessons& lessons, const DraftSubset& held_out,
                         unsigned threads) {
  constexpr std::size_t chunk = 128;
  const auto predictor = make_predictor(method, lessons);
  std::vector<MethodTally> parts((held_out.size() + chunk - 1) / chunk);
  parallel_for(parts.size(), threads, [&](std::size_t part) {
    for (std::size_t i = part * chunk; i < std::min(held_out.size(), (part + 1) * chunk); ++i) {
      parts[part].add_draft(lessons.choices, held_out[i], predictor(lessons.choices, held_out[i]),
                            gives_probabilities(method));
    }
  });
  MethodTally tally;
  for (const MethodTally& part : parts) tally.merge(part);
  return tally;
}

}  // namespace ninthpick
