// The second step in reading an MTGO log: blocks to numbered picks.
//
// Labels lie in new logs, and counting blocks lies when a pick is missing, so a pick's number comes from
// how many cards have left the booster.
#pragma once

#include <span>

#include "ingest/draft_receiver.hpp"
#include "ingest/mtgo/log_syntax.hpp"

namespace ninthpick::mtgo {

/// Where the first of the drafts under one header ends.
[[nodiscard]] std::size_t first_draft_length(std::span<const Block> blocks);

struct LogPicks {
  PickList picks;
  PickList pending;
  std::vector<std::size_t> lines;         ///< Of each pick.
  std::vector<NameId> first_pack;         ///< Empty if no pack is whole.
  std::vector<std::string_view> banners;  ///< Of each round; empty where it had none.
};

struct PickRules {
  const std::string& path;
  const NameTable& names;
  int seats = 0;
  bool trust_labels = false;
  bool by_dr4ft = false;  ///< Which writes a log whole, and no line end after its last card.
};

/// Throws InputError where the blocks cannot be one seat's picks.
[[nodiscard]] LogPicks read_picks(std::span<const Block> blocks, const PickRules& rules,
                                  DraftReceiver& receiver);

/// Newer clients write "------ Pack 1: Set Name ------". This gives the name.
[[nodiscard]] std::optional<std::string_view> banner_title(std::string_view banner);

inline constexpr std::size_t usual_booster = 15;

}  // namespace ninthpick::mtgo
