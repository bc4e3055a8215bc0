#include "ingest/draftmancer/pod.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ninthpick::draftmancer {
namespace {

/// Twelve boosters of any real set repeat a common; so many cards without a repeat came from a list.
constexpr std::size_t cards_that_repeat = 180;

bool passes_to(const Seat& giver, const Seat& taker) {
  if (taker.picks.size() < 2) return false;
  const Pick second = taker.picks[1];
  return second.pack == 1 && second.cards.size() == giver.first_passed.size() &&
         holds_all(second.cards, giver.first_passed);
}

/// The set of most of the cards, if there is one.
std::string main_set(std::span<const PoolCard* const> cards) {
  std::map<std::string_view, std::size_t> copies;
  for (const PoolCard* card : cards) {
    if (2 * ++copies[card->set] > cards.size()) return card->set;
  }
  return {};
}

}  // namespace

bool seat_in_order(std::vector<Seat>& seats) {
  std::vector<std::size_t> order{0};
  for (std::size_t step = 1; step <= seats.size(); ++step) {
    const auto takes = [&](const Seat& seat) { return passes_to(seats[order.back()], seat); };
    if (std::ranges::count_if(seats, takes) != 1) return false;
    const auto next = static_cast<std::size_t>(std::ranges::find_if(seats, takes) - seats.begin());
    if (step == seats.size() ? next != 0 : std::ranges::count(order, next) > 0) return false;
    if (next != 0) order.push_back(next);
  }
  std::vector<Seat> ring;
  ring.reserve(order.size());
  for (const std::size_t index : order) ring.push_back(std::move(seats[index]));
  seats = std::move(ring);
  return true;
}

SetClaim claim_of(std::span<const Seat> seats, std::span<const std::string> settings) {
  std::map<int, std::vector<const PoolCard*>> rounds;
  std::set<NameId> names;
  std::size_t opened = 0;
  for (const Seat& seat : seats) {
    for (const OpenedPack& pack : seat.opened) {
      std::ranges::copy(pack.cards, std::back_inserter(rounds[pack.round]));
      for (const PoolCard* card : pack.cards) names.insert(card->name);
      opened += pack.cards.size();
    }
  }
  SetClaim claim{.authority = SetAuthority::banner};
  bool cube = opened >= cards_that_repeat && names.size() == opened;
  const bool any_set = std::ranges::count(settings, "RANDOM") > 0;
  for (const auto& [round, cards] : rounds) {
    const std::string code = main_set(cards);
    cube = cube || code.empty() || (!any_set && std::ranges::count(settings, code) == 0);
    claim.set.boosters.resize(static_cast<std::size_t>(round), code);
  }
  if (cube) claim.set = {.cube = "Cube"};
  return claim;
}

}  // namespace ninthpick::draftmancer
