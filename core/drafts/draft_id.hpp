// A draft's identity. IDs are in users' links and databases, so these hashes must never change.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/drafts/pick.hpp"

namespace ninthpick {

inline constexpr std::size_t draft_id_length = 16;

/// For a source that identifies its drafts. `key` holds the seat too where the source shows several.
[[nodiscard]] std::string draft_id_from_key(std::string_view source, std::string_view key);

/// For a log without a usable id: its first pack's folded names, in any order.
[[nodiscard]] std::string draft_id_from_pack(Pack first_pack, const NameTable& names);

[[nodiscard]] bool is_draft_id(std::string_view text);

}  // namespace ninthpick
