// A draft's two pages, with all that the crowd and the deck lab say of it. `replay`, `site` and `serve` share
// them.
#pragma once

#include <optional>
#include <span>

#include "analysis/rated_crowd.hpp"
#include "core/draft_notes.hpp"
#include "db/drafts/store.hpp"
#include "reports/site/frame.hpp"

namespace ninthpick {

struct DraftPageSetup {
  const CardLookup& cards;
  const RatedCrowd* crowd = nullptr;  ///< Of the draft's set; null if there is none.
  const SiteFrame* site = nullptr;    ///< Null for a page on its own.
  Language language = Language::english;
  bool names = false;
  bool invented = false;
  std::optional<bool> in_crowd;  ///< Whether the draft is one of the crowd's. Unset, the page says "may be".
  /// The ratings that suggest a deck, where they are not the crowd's; null for none.
  std::optional<const PickModel*> deck_ratings;
  const DraftNotes* notes = nullptr;  ///< Shown in place of the draft's stored notes.
};

/// The stored seats of the draft's pod in order, itself among them; empty unless the whole pod is there.
[[nodiscard]] std::vector<Draft> pod_of(const DraftStore& store, const Draft& draft);

// These are safe on several threads, print nothing, and give the same bytes for the same arguments.

/// On a site, the other seats of `pod` are links to their own replays, and the deck links to its page.
[[nodiscard]] std::string replay_page_of(const Draft& draft, std::span<const Draft> pod,
                                         const DraftPageSetup& setup);
/// Nothing if the draft has no deck and none can be built.
[[nodiscard]] std::optional<std::string> deck_page_of(const Draft& draft, const DraftPageSetup& setup);

}  // namespace ninthpick
