#include "core/draft_shape.hpp"

#include <algorithm>

namespace ninthpick {
namespace {

constexpr int smallest_pod = 2;
constexpr int largest_pod = 16;
constexpr int usual_rounds = 3;

bool fits_lap(const PickList& picks, int lap) {
  // One mismatch is a stray; so is a second among the 21 returns of a whole draft.
  const int most_strays = 1 + static_cast<int>(picks.size()) / 40;
  int matches = 0;
  int strays = 0;
  std::size_t earlier = 0;
  for (const Pick later : picks) {
    if (later.number <= lap || !later.pack_known()) continue;
    while (picks[earlier].position() < later.position() - lap) ++earlier;
    const Pick first = picks[earlier];
    if (first.position() != later.position() - lap || !first.pack_known()) continue;
    if (holds_all(first.cards, later.cards, first.taken)) {
      ++matches;
    } else if (++strays > most_strays) {
      return false;
    }
  }
  return matches > 2 * strays;
}

}  // namespace

int find_lap(const PickList& picks, int seats) {
  int last_number = 0;
  for (const Pick pick : picks) last_number = std::max(last_number, pick.number);
  // Within two picks of a booster's end, packs are so small that a longer lap can fit by chance.
  const int longest = std::min(largest_pod, std::max({usual_lap, seats, last_number - 3}));
  for (int lap = smallest_pod; lap <= longest; ++lap) {
    if (fits_lap(picks, lap)) return lap;
  }
  return seats >= smallest_pod && seats <= largest_pod ? seats : usual_lap;
}

bool is_complete(const Draft& draft) {
  if (draft.picks.empty() || !draft.pending.empty() || draft.picks.back().pack < usual_rounds) return false;
  const int last_number = draft.picks.back().number;
  bool all_emptied = true;
  bool all_stop_together = true;
  Pick previous{.pack = 1};
  const auto end_round = [&] {
    all_emptied = all_emptied && previous.cards.size() <= previous.taken.size();
    all_stop_together = all_stop_together && previous.number == last_number;
  };
  for (const Pick pick : draft.picks) {
    if (pick.position() != previous.position() + 1) {
      if (previous.number == 0 || pick.pack != previous.pack + 1 || pick.number != 1) return false;
      end_round();
    }
    previous = pick;
  }
  end_round();
  return all_emptied || all_stop_together;
}

}  // namespace ninthpick
