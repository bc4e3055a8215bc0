// The words by which programs and people say where a card is: headings, columns and categories.
#pragma once

#include <optional>
#include <string_view>

#include "ingest/decks/list_entry.hpp"

namespace ninthpick {

/// Of "Sideboard", "maybe", "Mazo" and the like, in any case and in each of Arena's languages.
[[nodiscard]] std::optional<Zone> zone_named(std::string_view word);
/// Of a line such as "SIDEBOARD:", "// 40 Maindeck" or "[Side]". A heading such as "Lands (17)" is unstated.
[[nodiscard]] std::optional<Zone> zone_of_heading(std::string_view line);
/// Of Archidekt's "Maybeboard{noDeck}{noPrice},Ramp". Categories such as "Ramp" leave it unstated.
[[nodiscard]] Zone zone_of_categories(std::string_view categories);

}  // namespace ninthpick
