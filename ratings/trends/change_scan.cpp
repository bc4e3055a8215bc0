#include "ratings/trends/change_scan.hpp"

#include <Eigen/Core>

#include <numeric>

#include "core/support/parallel.hpp"
#include "core/support/random.hpp"
#include "ratings/trends/shuffle_plan.hpp"

namespace ninthpick {
namespace {

using Eigen::ArrayXf;
using Eigen::ArrayXXf;
using Eigen::Index;

constexpr std::size_t most_segments = 16;
/// Added to each variance. Without it, one odd pick of a card that nobody takes would set the yardstick.
constexpr float variance_floor = 1;
/// Sums that differ only by rounding are ties, which count against a change.
constexpr float tie_margin = 1e-4F;
constexpr float tiny = 1e-12F;

/// The periods, joined where they are many. A change is looked for at the start of each segment but the
/// first.
struct Segments {
  std::vector<Index> of_period;
  std::vector<std::uint32_t> first_period;

  Segments(const std::vector<DatedDraft>& drafts, std::size_t periods) {
    std::vector<std::size_t> sizes(periods);
    for (const DatedDraft& draft : drafts) ++sizes[draft.period];
    std::size_t before = 0;
    std::size_t last_part = 0;
    for (std::uint32_t period = 0; period < periods; ++period) {
      // By the middle of the period, so that a large one gets a segment to itself.
      const std::size_t part =
          periods <= most_segments ? period : (before + sizes[period] / 2) * most_segments / drafts.size();
      if (period == 0 || part != last_part) first_period.push_back(period);
      of_period.push_back(count() - 1);
      last_part = part;
      before += sizes[period];
    }
  }

  [[nodiscard]] Index count() const { return static_cast<Index>(first_period.size()); }
};

/// A column for each block of one stratum.
struct StratumSums {
  ArrayXXf surprise;     ///< By card, less the stratum's own leaning, so each row adds up to zero.
  ArrayXXf information;  ///< By card.
  ArrayXXf dates;        ///< By segment: the share of the block's drafts in it.
};

StratumSums sum_stratum(const PickChances& chances, const Stratum& stratum, const Segments& segments) {
  const auto cards = static_cast<Index>(chances.card_count());
  const auto blocks = static_cast<Index>(stratum.size());
  StratumSums sums{ArrayXXf::Zero(cards, blocks), ArrayXXf::Zero(cards, blocks),
                   ArrayXXf::Zero(segments.count(), blocks)};
  Index at = 0;
  for (const DraftBlock& block : stratum) {
    for (const DatedDraft& draft : block.drafts) {
      sums.dates(segments.of_period[draft.period], at) += 1;
      chances.in_draft(draft.draft, [&](const Sighting& seen) {
        sums.surprise(seen.card, at) += block.weight * seen.surprise();
        sums.information(seen.card, at) += block.weight * seen.information();
      });
    }
    sums.dates.col(at++) /= static_cast<float>(block.drafts.size());
  }
  const ArrayXf leaning = sums.surprise.rowwise().sum() / (sums.information.rowwise().sum() + tiny);
  at = 0;
  for (const DraftBlock& block : stratum) {
    sums.surprise.col(at) -= sums.information.col(at) * leaning;
    sums.information.col(at++) *= block.weight;
  }
  return sums;
}

/// Its tables have a row for each card, and a column for each segment after the first.
class Scan {
 public:
  Scan(const PickChances& chances, const std::vector<DatedDraft>& drafts, const Segments& segments,
       const ShuffleOptions& options)
      : cards_(static_cast<Index>(chances.card_count())), splits_(segments.count() - 1) {
    const std::vector<Stratum> plan = plan_shuffles(drafts);
    strata_.resize(plan.size());
    parallel_for(plan.size(), options.threads,
                 [&](std::size_t i) { strata_[i] = sum_stratum(chances, plan[i], segments); });
    set_scales();
    observed_ = differences(nullptr) * observed_scale_;
    greatest_.resize(options.shuffles);
    parallel_for(options.shuffles, options.threads, [&](std::size_t shuffle) {
      Random random(options.seed, shuffle);
      greatest_[shuffle] = (differences(&random) * scale_).abs().maxCoeff();
    });
  }

  [[nodiscard]] const ArrayXXf& observed() const { return observed_; }

  [[nodiscard]] double p_value(Index card, Index split) const {
    const float size = std::abs(observed_(card, split)) - tie_margin;
    const auto as_great = std::ranges::count_if(greatest_, [&](float other) { return other >= size; });
    return static_cast<double>(as_great + 1) / static_cast<double>(greatest_.size() + 1);
  }

 private:
  /// The surprises from each split on; with the true dates if `random` is null.
  [[nodiscard]] ArrayXXf differences(Random* random) const {
    ArrayXXf sums = ArrayXXf::Zero(cards_, splits_);
    std::vector<Index> order;
    for (const StratumSums& stratum : strata_) {
      order.resize(static_cast<std::size_t>(stratum.dates.cols()));
      std::iota(order.begin(), order.end(), 0);
      if (random != nullptr) random->shuffle(order);
      Index block = 0;
      for (const Index dated_as : order) {
        for (Index split = 0; split < splits_; ++split) {
          const float share = stratum.dates(split + 1, dated_as);
          if (share > 0) sums.col(split) += share * stratum.surprise.col(block);
        }
        ++block;
      }
    }
    for (Index split = splits_ - 1; split > 0; --split) sums.col(split - 1) += sums.col(split);
    return sums;
  }

  void set_scales() {
    ArrayXXf shuffled = ArrayXXf::Zero(cards_, splits_);  // The variance over shuffles.
    ArrayXXf modelled = shuffled;                         // The same, were picks independent.
    ArrayXXf as_dated = shuffled;                         // That again, given when the card was really seen.
    for (const StratumSums& stratum : strata_) {
      const auto blocks = static_cast<float>(stratum.dates.cols());
      const ArrayXf squares = stratum.surprise.square().rowwise().sum();
      const ArrayXf information = stratum.information.rowwise().sum();
      for (Index split = 0; split < splits_; ++split) {
        ArrayXf after = stratum.dates.bottomRows(splits_ - split).colwise().sum().transpose();
        after -= after.mean();
        const float spread = after.square().sum();
        shuffled.col(split) += squares * (spread / (blocks - 1));
        modelled.col(split) += information * (spread / blocks);
        ArrayXf first = ArrayXf::Zero(cards_);
        for (Index block = 0; block < after.size(); ++block) {
          first += after[block] * stratum.information.col(block);
          as_dated.col(split) += after[block] * after[block] * stratum.information.col(block);
        }
        as_dated.col(split) -= first.square() / (information + tiny);
      }
    }
    const ArrayXXf variance = shuffled.max(modelled);
    scale_ = (variance + variance_floor).rsqrt();
    // A card that was seen in only some weeks, as in a changing cube, can vary more than shuffles show.
    observed_scale_ = (variance * (as_dated / (modelled + tiny)).max(1.0F) + variance_floor).rsqrt();
  }

  Index cards_;
  Index splits_;
  std::vector<StratumSums> strata_;
  ArrayXXf scale_;
  ArrayXXf observed_scale_;
  ArrayXXf observed_;
  std::vector<float> greatest_;
};

/// The drafts with each pod as one person; nothing if no pod has two.
std::optional<std::vector<DatedDraft>> as_whole_pods(std::vector<DatedDraft> drafts) {
  bool shared = false;
  for (const auto pod : group_by(drafts, &DatedDraft::pod)) {
    for (const DatedDraft& seat : pod) shared = shared || seat.person != pod.front().person;
  }
  if (!shared) return std::nullopt;
  for (DatedDraft& draft : drafts) draft.person = draft.pod;
  return drafts;
}

}  // namespace

std::vector<ChangeEvidence> scan_for_changes(const PickChances& chances,
                                             const std::vector<DatedDraft>& drafts, std::size_t periods,
                                             const ShuffleOptions& options) {
  std::vector<ChangeEvidence> evidence(chances.card_count());
  const Segments segments(drafts, periods);
  if (evidence.empty() || segments.count() < 2) return evidence;
  const Scan by_person(chances, drafts, segments, options);
  // Where people and pods cut across each other no one shuffle keeps both whole, so a change must pass two.
  std::optional<Scan> by_pod;
  if (const auto pods = as_whole_pods(drafts)) by_pod.emplace(chances, *pods, segments, options);

  Index card = 0;
  for (ChangeEvidence& found : evidence) {
    Index split = 0;
    by_person.observed().row(card).abs().maxCoeff(&split);
    found = {.first_after = segments.first_period[static_cast<std::size_t>(split) + 1],
             .rose = by_person.observed()(card, split) > 0,
             .p_value = std::max(by_person.p_value(card, split), by_pod ? by_pod->p_value(card, split) : 0)};
    ++card;
  }
  return evidence;
}

}  // namespace ninthpick
