// Where an Arena draft's ID does not settle which stored draft it is, its cards do. A bot draft has no id,
// and Arena starts a new log whenever it starts, so its parts in two logs have different IDs. A human draft
// has an id but no seat, so two players of one pod may have the same ID.
#pragma once

#include <cstdint>
#include <string>

#include "core/draft.hpp"

namespace ninthpick {

/// Whether the draft may be stored already under another ID.
[[nodiscard]] bool may_be_a_part(const Draft& draft);

/// Whether no pick disagrees, and either both show one pack or the newcomer's earlier cards are the stored
/// draft's picks. Each may have its own NameTable.
[[nodiscard]] bool are_parts_of_one_draft(const Draft& stored, const Draft& newcomer);

/// Whether another seat of the pod may be stored under the draft's ID.
[[nodiscard]] bool may_share_its_id(const Draft& draft);

enum class SeatMatch : std::uint8_t { same, unknown, other };

/// For two accounts of one pod: whether they were shown the same packs. Unknown if they do not overlap.
[[nodiscard]] SeatMatch match_seats(const Draft& stored, const Draft& newcomer);

/// For a draft whose ID another seat has: a hash of that ID and its first pack. It must never change.
[[nodiscard]] std::string later_seat_id(const Draft& draft);

}  // namespace ninthpick
