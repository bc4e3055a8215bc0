// Arena's Player.log: a few lines on drafts among megabytes on other things, with ids in place of names.
#pragma once

#include <string_view>

#include "core/cards/card_lookup.hpp"
#include "ingest/draft_receiver.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// By Arena's lines or those of its engine, Unity.
[[nodiscard]] bool looks_like_arena_log(std::string_view start);
/// For a text whose start says nothing: peeks megabytes further.
[[nodiscard]] bool becomes_arena_log(ByteStream& file);

void read_arena_log(ByteStream& file, const CardLookup& cards, DraftReceiver& receiver);

}  // namespace ninthpick
