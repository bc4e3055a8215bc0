#include "analysis/drafts/draft_listing.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/cards/card_facts.hpp"
#include "core/decks/deck_colors.hpp"
#include "core/drafts/draft_scan.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t day_length = 10;

class Lister {
 public:
  explicit Lister(const CardLookup& lookup) : lookup_(&lookup) {}

  void add(const Draft& draft) {
    ListedDraft listed{.id = draft.id,
                       .day = draft.time.value.substr(0, day_length),
                       .source = draft.source,
                       .picks = draft.picks.size(),
                       .bot = draft.bot,
                       .has_notes = !draft.notes.empty(),
                       .colors = main_colors(draft)};
    if (!draft.picks.empty() && draft.picks[0].pack == 1 && draft.picks[0].number == 1) {
      Seen& first = seen(draft, draft.picks[0].taken.front());
      if (!first.place) {
        first.place = listing_.cards.size();
        listing_.cards.push_back(as_printed_in(first.card, draft.set.boosters));
      }
      listed.first_pick = first.place;
    }
    listing_.drafts.push_back(std::move(listed));
  }

  DraftListing finish() && {
    std::ranges::stable_sort(listing_.drafts, std::greater{}, &ListedDraft::day);
    return std::move(listing_);
  }

 private:
  struct Seen {
    Card card;
    Colors colors;
    std::optional<std::size_t> place;
  };

  Seen& seen(const Draft& draft, NameId name) {
    const auto [entry, added] = seen_.try_emplace(name);
    if (added) {
      entry->second.card = lookup_->find_or_bare(draft.name_of(name));
      entry->second.colors = deck_colors(entry->second.card);
    }
    return entry->second;
  }

  Colors main_colors(const Draft& draft) {
    std::array<int, all_colors.size()> picks{};
    const auto picks_of = [&](Color color) -> int& { return picks[static_cast<std::size_t>(color)]; };
    for (const Pick pick : draft.picks) {
      for (const NameId name : pick.taken) {
        const Colors colors = seen(draft, name).colors;
        for (const Color color : all_colors) picks_of(color) += colors.has(color) ? 1 : 0;
      }
    }
    auto order = all_colors;
    std::ranges::stable_sort(order, std::greater{}, picks_of);
    const auto if_picked = [&](Color color) { return picks_of(color) > 0 ? Colors(color) : Colors(); };
    return if_picked(order[0]) | if_picked(order[1]);
  }

  const CardLookup* lookup_;
  std::unordered_map<NameId, Seen> seen_;
  DraftListing listing_;
};

}  // namespace

DraftListing list_drafts(const DraftSource& drafts, const CardLookup& cards) {
  Lister lister(cards);
  for_each_draft(drafts, [&](const Draft& draft) { lister.add(draft); });
  return std::move(lister).finish();
}

}  // namespace ninthpick
