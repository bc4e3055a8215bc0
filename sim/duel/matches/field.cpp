#include "sim/duel/matches/field.hpp"

#include "core/decks/deck_colors.hpp"

namespace ninthpick::duel {

const FieldDeck& Field::opponent(std::uint64_t seed, std::uint64_t index) const {
  // The pair's shuffles come from Random(seed, index).
  return decks.at(Random(~seed, index).below(static_cast<std::uint32_t>(decks.size())));
}

std::size_t Field::suggested() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(decks, [](const FieldDeck& entry) { return entry.deck->sim.suggested; }));
}

Coverage Field::coverage() const {
  Coverage sum;
  for (const FieldDeck& entry : decks) {
    const Coverage own = entry.deck->coverage();
    sum.in_full += own.in_full;
    sum.in_part += own.in_part;
    sum.not_at_all += own.not_at_all;
  }
  return sum;
}

Colors main_colors(const SimDeck& deck) {
  Colors best;
  std::pair best_merit(0, 0);
  for (unsigned bits = 0; bits < 1U << all_colors.size(); ++bits) {
    const Colors colors = Colors::from_bits(bits);
    if (colors.count() > 2) continue;
    std::pair merit(0, -colors.count());
    for (const SimCard& card : deck.cards) {
      if (card.is_spell() && playable_in(card.entry.card, colors)) merit.first += card.entry.count;
    }
    if (merit > best_merit) std::tie(best, best_merit) = std::pair(colors, merit);
  }
  return best;
}

}  // namespace ninthpick::duel
