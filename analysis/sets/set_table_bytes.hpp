// A table's counts and scores as bytes for the cache, so that a second `rate` need not scan the drafts.
#pragma once

#include "analysis/sets/set_table.hpp"

namespace ninthpick {

/// Of a table as make_set_table gives it.
[[nodiscard]] std::string set_table_to_bytes(const SetTable& table);
/// With the catalogue that the table was made with. Nothing if the bytes are of another version.
[[nodiscard]] std::optional<SetTable> set_table_from_bytes(std::string_view bytes, const CardLookup& cards);

}  // namespace ninthpick
