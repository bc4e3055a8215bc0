#include "ratings/trends/shuffle_plan.hpp"

#include <bit>
#include <cmath>
#include <map>

namespace ninthpick {
namespace {

/// Past this many pods, those near in time are joined. That bounds time and memory, and loses almost nothing.
constexpr std::size_t most_blocks = 1000;

/// Drafts that must stay together, and how many pods they are of.
struct Lot {
  std::span<const DatedDraft> drafts;
  std::size_t pods = 1;
};

double mean_period(const Lot& lot) {
  double sum = 0;
  for (const DatedDraft& draft : lot.drafts) sum += draft.period;
  return sum / static_cast<double>(lot.drafts.size());
}

/// Joins lots, in order of time, until each block has `pods` pods.
std::vector<DraftBlock> bundle(std::vector<Lot> lots, std::size_t pods) {
  std::ranges::stable_sort(lots, {}, mean_period);
  std::vector<DraftBlock> blocks;
  std::size_t held = pods;
  for (const Lot& lot : lots) {
    if (held >= pods) {
      blocks.emplace_back();
      held = 0;
    }
    blocks.back().drafts.insert(blocks.back().drafts.end(), lot.drafts.begin(), lot.drafts.end());
    held += lot.pods;
  }
  return blocks;
}

/// Sizes of 1, 2 to 4, 5 to 16 and so on are alike.
std::size_t size_class(std::size_t drafts, std::size_t unit) {
  return (static_cast<std::size_t>(std::bit_width((drafts - 1) / unit)) + 1) / 2;
}

}  // namespace

std::vector<Stratum> plan_shuffles(std::vector<DatedDraft> drafts) {
  const auto people = group_by(drafts, &DatedDraft::person);
  std::size_t all_pods = 0;
  for (const auto person : people) all_pods += group_by(person, &DatedDraft::pod).size();
  const std::size_t pods_each = std::max<std::size_t>(1, (all_pods + most_blocks - 1) / most_blocks);

  std::vector<Stratum> strata;
  std::vector<Lot> occasional;
  std::vector<DraftBlock> whole_people;
  for (const auto person : people) {
    std::vector<Lot> pods;
    for (const auto pod : group_by(person, &DatedDraft::pod)) pods.push_back({pod});
    if (pods.size() < 2 * pods_each) {
      occasional.push_back({person, pods.size()});
      continue;
    }
    // Against other people, more drafts of one person say less and less.
    const float weight = std::sqrt(static_cast<float>(pods_each) / static_cast<float>(pods.size()));
    whole_people.push_back({{person.begin(), person.end()}, weight});
    strata.push_back(bundle(std::move(pods), pods_each));
  }
  for (DraftBlock& block : bundle(std::move(occasional), pods_each)) whole_people.push_back(std::move(block));

  std::map<std::size_t, Stratum> by_size;
  for (DraftBlock& block : whole_people) {
    Stratum& peers = by_size[size_class(block.drafts.size(), pods_each)];
    peers.push_back(std::move(block));
  }
  for (auto& entry : by_size) {
    if (entry.second.size() > 1) strata.push_back(std::move(entry.second));
  }
  return strata;
}

}  // namespace ninthpick
