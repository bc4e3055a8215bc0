#include "analysis/import/cube_groups.hpp"

#include "core/support/random.hpp"
#include "tests/support/catch.hpp"

namespace ninthpick {
namespace {

TEST_CASE("among many drafts, a drifting cube stays whole and a lone stranger stands out") {
  const auto names = std::make_shared<NameTable>();
  std::vector<Draft> seats;
  const auto add_seat_that_saw_half = [&](std::size_t first_card) {
    Random random(1, seats.size());
    Draft draft{.id = std::to_string(seats.size()), .names = names};
    for (std::size_t card = first_card; card < first_card + 540; ++card) {
      const std::vector cards{names->intern("Card " + std::to_string(card))};
      if (random.below(2) == 0) draft.picks.push_back({1, 1, cards, cards});
    }
    seats.push_back(std::move(draft));
  };
  for (std::size_t week = 0; week < 300; ++week) add_seat_that_saw_half(4 * week);
  for (int seat = 0; seat < 60; ++seat) add_seat_that_saw_half(1700);
  add_seat_that_saw_half(3000);
  std::vector<std::size_t> sizes;
  for (const CubeGroup& group : cube_groups(DraftList(seats))) sizes.push_back(group.drafts.size());
  CHECK(sizes == std::vector<std::size_t>{300, 60, 1});
}

}  // namespace
}  // namespace ninthpick
