#include "analysis/cube_groups.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "core/card_name.hpp"
#include "core/memory_lookup.hpp"

namespace ninthpick {
namespace {

/// Most cubes have 360 to 720 cards, and this is enough for three pods at once.
constexpr double largest_cube = 1080;
/// The standard deviations by which an overlap may fall short: chance exceeds it once in 160 pairs.
constexpr double allowed_shortfall = 2.5;
/// Two such pods of the largest cube share a dozen cards; with fewer, sharing next to none says little.
constexpr std::size_t fewest_cards = 120;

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

bool linked(const Pod& a, const Pod& b) {
  std::vector<NameId> shared;
  std::ranges::set_intersection(a.cards, b.cards, std::back_inserter(shared));
  const double expected = static_cast<double>(a.cards.size() * b.cards.size()) / largest_cube;
  const auto unseen = [](const Pod& pod) {
    return std::max(0.0, 1 - static_cast<double>(pod.cards.size()) / largest_cube);
  };
  const double deviation = std::sqrt(expected * unseen(a) * unseen(b));  // Hypergeometric.
  // Pods that saw more cards than the largest cube has could otherwise never share enough.
  const double half = static_cast<double>(std::min(a.cards.size(), b.cards.size())) / 2;
  return static_cast<double>(shared.size()) >= std::min(half, expected - allowed_shortfall * deviation);
}

}  // namespace

std::vector<CubeGroup> cube_groups(const DraftSource& drafts) {
  std::vector<Pod> pods = pods_of(drafts);
  std::vector<CubeGroup> groups;
  // The pods before `reached` are in a group, and those before `next` have had their links followed.
  auto reached = pods.begin();
  for (auto next = pods.begin(); next != pods.end(); ++next) {
    if (next == reached) {
      groups.emplace_back();
      ++reached;
    }
    std::ranges::copy(next->drafts, std::back_inserter(groups.back().drafts));
    reached = std::partition(reached, pods.end(), [&](const Pod& other) { return linked(*next, other); });
  }
  for (CubeGroup& group : groups) std::ranges::sort(group.drafts);
  std::ranges::sort(groups, [](const CubeGroup& a, const CubeGroup& b) {
    return a.drafts.size() != b.drafts.size() ? a.drafts.size() > b.drafts.size() : a.drafts < b.drafts;
  });
  return groups;
}

}  // namespace ninthpick
