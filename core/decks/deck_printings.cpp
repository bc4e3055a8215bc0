#include "core/decks/deck_printings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/cards/card_facts.hpp"

namespace ninthpick {
namespace {

/// The catalogue has the names in a booster, not their sets. A bonus sheet is a set of the same day whose
/// cards are mostly among those names, which a Commander set's are not.
std::vector<std::string> bonus_sheets(const std::string& code, std::span<const CardSet> sets,
                                      const CardLookup& cards) {
  const auto drafted = std::ranges::find(sets, code, &CardSet::code);
  if (drafted == sets.end() || drafted->release_date.empty()) return {};
  const std::vector<std::string> listed = cards.names_in_set(code);
  const std::set<std::string_view> in_boosters(listed.begin(), listed.end());
  std::multimap<double, std::string, std::greater<>> by_share;
  for (const CardSet& other : sets) {
    if (other.code == code || other.release_date != drafted->release_date) continue;
    const std::vector<std::string> names = cards.names_in_set(other.code);
    const auto shared = static_cast<std::size_t>(
        std::ranges::count_if(names, [&](const std::string& name) { return in_boosters.contains(name); }));
    if (2 * shared > names.size())
      by_share.emplace(static_cast<double>(shared) / static_cast<double>(names.size()), other.code);
  }
  std::vector<std::string> sheets;
  sheets.reserve(by_share.size() + 1);
  for (const auto& [share, sheet] : by_share) sheets.push_back(sheet);
  // Special Guests is one set, dated by its first cards, to which each later set adds a few.
  const auto guests = std::ranges::find(sets, "SPG", &CardSet::code);
  if (guests != sets.end() && guests->release_date <= drafted->release_date) sheets.push_back(guests->code);
  return sheets;
}

bool prefer_first_of(Card& card, std::span<const std::string> sets) {
  return std::ranges::any_of(sets, [&](const std::string& set) { return prefer_printing(card, set); });
}

}  // namespace

bool prefer_printing(Card& card, std::string_view set, std::string_view number) {
  const auto others =
      std::ranges::stable_partition(card.printings, [&](const Printing& one) { return one.set == set; });
  std::stable_partition(card.printings.begin(), others.begin(),
                        [&](const Printing& one) { return one.number == number; });
  if (others.begin() == card.printings.begin()) return false;
  const Printing chosen = card.printings.front();
  card = as_printed_on(std::move(card), chosen);
  return true;
}

bool has_shown_name(const Card& card, const Printing& printing) {
  return printing.printed_names.empty() == card.printed_name.empty();
}

void prefer_drafted_printings(ResolvedDeck& deck, const DraftSet& set, const CardLookup& cards) {
  if (set.boosters.empty()) return;
  std::vector<Card*> strangers;
  for (auto* board : {&deck.main, &deck.sideboard}) {
    for (DeckCard& entry : *board) {
      Card& card = entry.card;
      if (!prefer_first_of(card, set.boosters) && card.printings.size() > 1 && !has_type(card, "Basic"))
        strangers.push_back(&card);
    }
  }
  if (strangers.empty()) return;
  const std::vector<CardSet> sets = cards.sets();
  for (const std::string& code : std::set(set.boosters.begin(), set.boosters.end())) {
    const std::vector<std::string> sheets = bonus_sheets(code, sets, cards);
    std::erase_if(strangers, [&](Card* card) { return prefer_first_of(*card, sheets); });
  }
}

DraftSet home_set(const ResolvedDeck& deck) {
  struct Tally {
    std::size_t cards = 0;
    std::size_t places = 0;  ///< Among each card's sets, best first: VOW beats Double Feature's reprints.
  };
  std::map<std::string_view, Tally> tallies;
  std::size_t spells = 0;
  for (const DeckCard& entry : deck.main) {
    if (has_type(entry.card, "Basic")) continue;
    ++spells;
    std::set<std::string_view> seen;
    for (const Printing& printing : entry.card.printings) {
      if (printing.set.empty() || !has_shown_name(entry.card, printing) || !seen.insert(printing.set).second)
        continue;
      ++tallies[printing.set].cards;
      tallies[printing.set].places += seen.size();
    }
  }
  const auto best = std::ranges::max_element(tallies, [](const auto& a, const auto& b) {
    return std::pair(a.second.cards, b.second.places) < std::pair(b.second.cards, a.second.places);
  });
  if (best == tallies.end() || 2 * best->second.cards <= spells) return {};
  return {.boosters = {std::string(best->first)}};
}

}  // namespace ninthpick
