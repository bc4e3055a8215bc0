#include "analysis/drafts/draft_listing.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/cards/card_facts.hpp"
#include "core/decks/deck_colors.hpp"
#include "core/drafts/draft_scan.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t day_length = 10;

template <class ColorsOf>
Colors main_colors(const Draft& draft, ColorsOf colors_of) {
  std::array<int, all_colors.size()> picks{};
  const auto picks_of = [&](Color color) -> int& { return picks[static_cast<std::size_t>(color)]; };
  for (const Pick pick : draft.picks) {
    for (const NameId name : pick.taken) {
      const Colors colors = colors_of(name);
      for (const Color color : all_colors) picks_of(color) += colors.has(color) ? 1 : 0;
    }
  }
  auto order = all_colors;
  std::ranges::stable_sort(order, std::greater{}, picks_of);
  const auto if_picked = [&](Color color) { return picks_of(color) > 0 ? Colors(color) : Colors(); };
  return if_picked(order[0]) | if_picked(order[1]);
}

}  // namespace

DraftListing list_drafts(const DraftSource& drafts, const CardLookup& cards) {
  std::vector<std::optional<Colors>> colors(drafts.names().size());
  const auto colors_of = [&](NameId name) {
    if (!colors[name]) colors[name] = deck_colors(cards.find_or_bare(drafts.names()[name]));
    return *colors[name];
  };
  DraftListing listing;
  std::unordered_map<NameId, std::size_t> places;
  for_each_draft(drafts, [&](const Draft& draft) {
    listing.drafts.push_back({.id = draft.id,
                              .day = draft.time.value.substr(0, day_length),
                              .source = draft.source,
                              .picks = draft.picks.size(),
                              .bot = draft.bot,
                              .has_notes = !draft.notes.empty(),
                              .colors = main_colors(draft, colors_of)});
    if (draft.picks.empty() || draft.picks[0].pack != 1 || draft.picks[0].number != 1) return;
    const NameId first = draft.picks[0].taken.front();
    const auto [entry, added] = places.try_emplace(first, listing.cards.size());
    if (added)
      listing.cards.push_back(as_printed_in(cards.find_or_bare(draft.name_of(first)), draft.set.boosters));
    listing.drafts.back().first_pick = entry->second;
  });
  std::ranges::stable_sort(listing.drafts, std::greater{}, &ListedDraft::day);
  return listing;
}

}  // namespace ninthpick
