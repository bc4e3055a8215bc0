#include "ratings/choices/pick_chances.hpp"

#include <algorithm>
#include <utility>

#include "core/support/parallel.hpp"
#include "ratings/model/softmax.hpp"

namespace ninthpick {
namespace {

void merge_copies(std::span<const CardSlot> cards, std::span<float> chances) {
  std::size_t different = 0;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const auto first = static_cast<std::size_t>(std::ranges::find(cards, cards[i]) - cards.begin());
    if (first == i) {
      ++different;
    } else {
      chances[first] = std::min(1.0F, chances[first] + std::exchange(chances[i], 0.0F));
    }
  }
  if (different == 1) chances[0] = 0;
}

}  // namespace

PickChances::PickChances(const Choices& choices, std::vector<float> utilities, unsigned threads)
    : choices_(&choices), chances_(std::move(utilities)) {
  parallel_for(choices.draft_count(), threads, [&](std::size_t draft) {
    for (const Choice choice : choices.of(draft)) {
      const auto pack = std::span(chances_).subspan(choices.position_of(choice), choice.cards.size());
      model::to_probabilities(pack);
      merge_copies(choice.cards, pack);
    }
  });
}

}  // namespace ninthpick
