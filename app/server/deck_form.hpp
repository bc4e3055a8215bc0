// `deck check` and `deck hand` for a deck in an address. Everything that bears on the figures is in the
// query, so a link gives the same ones to everybody, and the work is capped by counts, never by the clock.
#pragma once

#include <map>
#include <string>

#include "core/cards/card_lookup.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick::server {

struct DeckFormAnswer {
  int status = 0;        ///< HTTP's: 200, 303 with `redirect`, or a 4xx whose page is the form again.
  std::string page;      ///< Empty with a redirect.
  std::string redirect;  ///< Relative to the form's own address.
};

/// For a GET of site_paths::deck_form, whose query has been decoded. It works on the calling thread, any
/// number of which may call it. It prints nothing and opens no file.
[[nodiscard]] DeckFormAnswer answer_deck_form(const std::multimap<std::string, std::string>& query,
                                              const CardLookup& cards, const SiteFrame& site);

}  // namespace ninthpick::server
