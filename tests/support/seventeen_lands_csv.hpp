// Drafts as 17Lands writes them.
#pragma once

#include <string>
#include <vector>

#include "core/drafts/draft.hpp"

namespace ninthpick::test {

/// With a column for each of the names.
[[nodiscard]] std::string csv_header(const NameTable& names);
/// A line for each pick. The draft's ID serves as its draft_id.
[[nodiscard]] std::vector<std::string> csv_rows(const Draft& draft);
/// The drafts share one NameTable.
[[nodiscard]] std::string csv_file(const std::vector<Draft>& drafts);

}  // namespace ninthpick::test
