// A draft as one HTML file that opens from disk and steps through its picks.
#pragma once

#include <string>
#include <vector>

#include "core/card_lookup.hpp"
#include "core/draft.hpp"
#include "reports/page.hpp"

namespace ninthpick {

struct ReplayOptions {
  Language language = Language::english;  ///< The one that the page opens in; it holds both.
  bool names = false;                     ///< Whether the players' names are in the page.
  bool invented = false;                  ///< The page says that its cards and drafts are invented.
  const SiteFrame* site = nullptr;        ///< Null for a page on its own.
  std::vector<Crumb> trail;
};

/// The same arguments give the same bytes.
[[nodiscard]] std::string replay_page(const Draft& draft, const CardLookup& cards,
                                      const ReplayOptions& options = {});

/// The draft's cards that its replay can show by name alone, sorted.
[[nodiscard]] std::vector<std::string> unknown_cards(const Draft& draft, const CardLookup& cards);

}  // namespace ninthpick
