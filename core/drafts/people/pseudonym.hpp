// How a database knows one player's drafts from another's without keeping a name.
#pragma once

#include <string>
#include <string_view>

namespace ninthpick {

/// What stands for a log's owner in a database with that salt. It starts with "#", which no label may.
[[nodiscard]] std::string pseudonym(std::string_view salt, std::string_view owner);
[[nodiscard]] bool is_pseudonym(std::string_view contributor);

}  // namespace ninthpick
