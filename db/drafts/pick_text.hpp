// A PickList as stored: [[pack,pick,[taken...],[shown...]],...]. It is JSON, but read and written here
// by hand, since a general parser would take longer than everything else that `rate` does.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/drafts/pick.hpp"

namespace ninthpick::drafts_db {

/// Replaces `text`, whose memory is used again.
void write_picks(const PickList& picks, std::string& text);

/// False unless `text` is what write_picks gives, in order, for names below `name_count`.
[[nodiscard]] bool read_picks(std::string_view text, std::size_t name_count, PickList& picks);

}  // namespace ninthpick::drafts_db
