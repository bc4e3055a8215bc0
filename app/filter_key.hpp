// A filter as text, under which what was computed from its drafts is cached.
#pragma once

#include <string>

#include "db/drafts/filter.hpp"

namespace ninthpick {

/// Filters that differ in any field have different keys.
[[nodiscard]] std::string filter_key(const DraftFilter& filter);

}  // namespace ninthpick
