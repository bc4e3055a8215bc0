// The tables and views of a drafts database, and the steps from each version of them to the next.
#pragma once

#include <span>

namespace ninthpick::drafts_db {

/// "9pck", in the file's header, which tells our databases from other programs'.
inline constexpr int application_id = 0x3970636B;

/// Script N turns version N into version N + 1; version 0 is an empty file. A released script never changes.
[[nodiscard]] std::span<const char* const> migrations();

}  // namespace ninthpick::drafts_db
