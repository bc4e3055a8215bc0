#include "analysis/import/cube_groups.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "core/cards/card_name.hpp"
#include "core/cards/memory_lookup.hpp"

namespace ninthpick {
namespace {

/// Most cubes have 360 to 720 cards, and this is enough for three pods at once.
constexpr double largest_cube = 1080;
/// The standard deviations by which an overlap may fall short: chance exceeds it once in 160 pairs.
constexpr double allowed_shortfall = 2.5;
/// Two such pods of the largest cube share a dozen cards; with fewer, sharing next to none says little.
constexpr std::size_t fewest_cards = 120;
/// A pod is compared with the first so many pods that saw each of its cards.
constexpr std::size_t witnesses_of_a_card = 16;

struct Pod {
  std::vector<std::string> drafts;
  std::vector<NameId> cards;  ///< Sorted, each once.
};

std::vector<Pod> pods_of(const DraftSource& source) {
  // Sources differ on whether a name has the back face's too.
  NameTable fronts;
  const auto front_of = [&](std::string_view name) {
    const std::string folded = fold_name(name);
    return fronts.intern(folded.substr(0, folded.find('/')));
  };
  for (const Card& land : basic_lands()) front_of(land.name);
  const std::size_t lands = fronts.size();
  std::vector<std::optional<NameId>> front_ids(source.names().size());

  std::map<std::string, Pod> by_key;
  source.scan([&](std::span<const Draft> batch) {
    for (const Draft& draft : batch) {
      // Other sources' event numbers are not unique.
      Pod& pod = by_key[draft.source == sources::draftmancer ? draft.pod : draft.id];
      pod.drafts.push_back(draft.id);
      for (const NameId name : draft.picks.all_cards()) {
        std::optional<NameId>& id = front_ids[name];
        if (!id) id = front_of(draft.name_of(name));
        if (*id >= lands) pod.cards.push_back(*id);
      }
      std::ranges::sort(pod.cards);
      pod.cards.erase(std::ranges::unique(pod.cards).begin(), pod.cards.end());
    }
  });
  std::vector<Pod> pods;
  for (auto& [key, pod] : by_key) {
    if (pod.cards.size() >= fewest_cards) pods.push_back(std::move(pod));
  }
  return pods;
}

bool linked(const Pod& a, const Pod& b, std::ptrdiff_t shared) {
  const double expected = static_cast<double>(a.cards.size() * b.cards.size()) / largest_cube;
  const auto unseen = [](const Pod& pod) {
    return std::max(0.0, 1 - static_cast<double>(pod.cards.size()) / largest_cube);
  };
  const double deviation = std::sqrt(expected * unseen(a) * unseen(b));  // Hypergeometric.
  // Pods that saw more cards than the largest cube has could otherwise never share enough.
  const double half = static_cast<double>(std::min(a.cards.size(), b.cards.size())) / 2;
  return static_cast<double>(shared) >= std::min(half, expected - allowed_shortfall * deviation);
}

/// For each pod, the one that stands for its group.
std::vector<std::size_t> group_leaders(std::span<const Pod> pods) {
  std::vector<std::size_t> leaders(pods.size());
  std::iota(leaders.begin(), leaders.end(), std::size_t{0});
  const auto leader_of = [&](std::size_t pod) {
    while (leaders[pod] != pod) pod = leaders[pod] = leaders[leaders[pod]];
    return pod;
  };
  std::size_t cards = 0;
  for (const Pod& pod : pods) cards = std::max<std::size_t>(cards, pod.cards.back() + std::size_t{1});
  std::vector<std::vector<std::size_t>> witnesses(cards);
  // The last pod that saw each card, and the last that was compared with each pod.
  std::vector<std::size_t> seen_by(cards, pods.size());
  std::vector<std::size_t> compared_with(pods.size(), pods.size());

  for (std::size_t pod = 0; pod < pods.size(); ++pod) {
    const auto saw = [&](NameId card) { return seen_by[card] == pod; };
    for (const NameId card : pods[pod].cards) seen_by[card] = pod;
    for (const NameId card : pods[pod].cards) {
      for (const std::size_t other : witnesses[card]) {
        if (std::exchange(compared_with[other], pod) == pod || leader_of(other) == leader_of(pod)) continue;
        if (linked(pods[pod], pods[other], std::ranges::count_if(pods[other].cards, saw)))
          leaders[leader_of(pod)] = leader_of(other);
      }
      if (witnesses[card].size() < witnesses_of_a_card) witnesses[card].push_back(pod);
    }
  }
  for (std::size_t pod = 0; pod < pods.size(); ++pod) leaders[pod] = leader_of(pod);
  return leaders;
}

}  // namespace

std::vector<CubeGroup> cube_groups(const DraftSource& drafts) {
  const std::vector<Pod> pods = pods_of(drafts);
  const std::vector<std::size_t> leaders = group_leaders(pods);
  std::vector<CubeGroup> groups(pods.size());
  for (std::size_t pod = 0; pod < pods.size(); ++pod)
    std::ranges::copy(pods[pod].drafts, std::back_inserter(groups[leaders[pod]].drafts));
  std::erase_if(groups, [](const CubeGroup& group) { return group.drafts.empty(); });
  for (CubeGroup& group : groups) std::ranges::sort(group.drafts);
  std::ranges::sort(groups, [](const CubeGroup& a, const CubeGroup& b) {
    return a.drafts.size() != b.drafts.size() ? a.drafts.size() > b.drafts.size() : a.drafts < b.drafts;
  });
  return groups;
}

}  // namespace ninthpick
