#include "core/drafts/joining/split_picks.hpp"

#include <algorithm>
#include <limits>

namespace ninthpick {
namespace {

constexpr std::size_t most_cards_a_pick = 8;
/// A smaller pack can be followed by its own rest by chance.
constexpr std::size_t smallest_telling_pack = 3;

bool takes_its_first_card(const Pick& pick) {
  return pick.pack_known() && pick.taken.size() == 1 && pick.taken[0] == pick.cards[0];
}

/// Where each run of at most `cards` picks from one pack starts, and then the end of the last.
std::vector<std::size_t> run_bounds(const PickList& split, std::size_t cards) {
  std::vector<std::size_t> bounds{0};
  for (std::size_t i = 1; i < split.size(); ++i) {
    if (i - bounds.back() == cards || !is_rest_of(split[i - 1], split[i])) bounds.push_back(i);
  }
  bounds.push_back(split.size());
  return bounds;
}

/// How many cards leave a pack at each seat, burnt ones included.
int cards_gone_at_a_seat(const PickList& split, const std::vector<std::size_t>& starts, std::size_t cards) {
  constexpr int unknown = std::numeric_limits<int>::max();
  int fewest = unknown;
  for (std::size_t i = 1; i < starts.size(); ++i) {
    const Pick before = split[starts[i - 1]];
    const Pick pick = split[starts[i]];
    if (before.pack == pick.pack) fewest = std::min(fewest, pick.number - before.number);
  }
  return std::max(fewest == unknown ? 0 : fewest, static_cast<int>(cards));
}

bool shows_passing(const PickList& split, const JoinedPicks& joined) {
  if (joined.picks.empty() || joined.picks[0].cards.size() < smallest_telling_pack) return false;
  for (std::size_t i = 1; i < split.size(); ++i) {
    if (split[i - 1].pack == split[i].pack && !is_rest_of(split[i - 1], split[i])) return true;
  }
  return false;
}

}  // namespace

bool is_rest_of(const Pick& pick, const Pick& next) {
  return pick.pack == next.pack && next.cards.size() + pick.taken.size() == pick.cards.size() &&
         holds_all(pick.cards, next.cards, pick.taken);
}

std::optional<JoinedPicks> join_split_picks(const PickList& split, std::size_t cards) {
  if (split.empty() || !std::ranges::all_of(split, takes_its_first_card)) return std::nullopt;
  const std::vector<std::size_t> bounds = run_bounds(split, cards);
  JoinedPicks joined;
  for (std::size_t run = 0; run + 1 < bounds.size(); ++run) {
    const std::size_t start = bounds[run];
    const std::size_t end = bounds[run + 1];
    const bool whole = end - start == std::min(cards, split[start].cards.size());
    const bool may_be_cut = end == split.size() || (start == 0 && split[0].number > 1);
    if (!whole && !may_be_cut) return std::nullopt;
    (whole ? joined.starts : joined.partial).push_back(start);
  }
  const int step = cards_gone_at_a_seat(split, joined.starts, cards);
  for (const std::size_t start : joined.starts) {
    Pick pick = split[start];
    std::vector<NameId> taken(std::min(cards, pick.cards.size()));
    for (std::size_t i = 0; i < taken.size(); ++i) taken[i] = split[start + i].taken[0];
    pick.taken = taken;
    pick.number = 1 + (pick.number - 1) / step;
    if (!joined.picks.empty() && joined.picks.back().position() >= pick.position()) return std::nullopt;
    joined.picks.push_back(pick);
  }
  return joined;
}

std::optional<JoinedPicks> join_split_picks(const PickList& split) {
  // From the most, since picks of four cards would pass for twice as many picks of two.
  for (std::size_t cards = most_cards_a_pick; cards > 1; --cards) {
    auto joined = join_split_picks(split, cards);
    if (joined && shows_passing(split, *joined) && joined->picks[0].taken.size() == cards) return joined;
  }
  return std::nullopt;
}

}  // namespace ninthpick
