#include "analysis/drafts/whole_pod.hpp"

#include <algorithm>
#include <tuple>

namespace ninthpick {
namespace {

/// The cards of that pick of the first round, taken ones too; empty if the log lacks them.
std::vector<std::string> shown_at(const Draft& draft, int number) {
  for (const Pick pick : draft.picks) {
    if (pick.pack == 1 && pick.number == number) return draft.names_of(pick.cards);
  }
  return {};
}

bool passes_to(const Draft& giver, const Draft& taker) {
  const std::vector<std::string> opened = shown_at(giver, 1);
  std::vector<std::string> received = shown_at(taker, 2);
  if (opened.empty() || received.empty()) return false;
  for (const NameId card : giver.picks[0].taken) received.push_back(giver.name_of(card));
  return std::ranges::is_permutation(opened, received);
}

/// The drafts that the first packs lead through and back to `first`; empty if they do not come back.
std::vector<Draft> circle_from(const Draft& first, std::vector<Draft> others) {
  std::vector<Draft> circle{first};
  while (!passes_to(circle.back(), first)) {
    const auto next =
        std::ranges::find_if(others, [&](const Draft& other) { return passes_to(circle.back(), other); });
    if (next == others.end()) return {};
    circle.push_back(std::move(*next));
    others.erase(next);
  }
  return circle;
}

}  // namespace

bool may_have_pod(const Draft& draft) {
  return !draft.pod.empty() && draft.seats > 1 &&
         (draft.source == sources::draftmancer || draft.source == sources::mtgo);
}

std::vector<Draft> whole_pod(const Draft& draft, std::vector<Draft> others) {
  if (!may_have_pod(draft)) return {};
  std::erase_if(others, [&](const Draft& other) {
    return other.id == draft.id || other.source != draft.source || other.pod != draft.pod;
  });
  if (draft.source == sources::mtgo) {
    others = circle_from(draft, std::move(others));
  } else {
    others.push_back(draft);
  }
  if (others.size() != static_cast<std::size_t>(draft.seats)) return {};
  std::ranges::sort(others, {}, [](const Draft& seat) { return std::tie(seat.seat, seat.id); });
  return others;
}

}  // namespace ninthpick
