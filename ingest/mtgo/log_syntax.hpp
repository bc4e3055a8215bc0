// The first step in reading an MTGO log: its lines, sorted into headers and blocks. Nothing is interpreted
// here that needs more than the line before; ingest/mtgo/log_picks.hpp does that.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/drafts/pick.hpp"
#include "core/support/error.hpp"

namespace ninthpick::mtgo {

struct Header {
  std::string_view event;
  std::string_view time;
  std::vector<std::string_view> players;
  std::optional<int> owner;  ///< From 1.
};

/// "Pack 1 pick 2:" and the cards under it.
struct Block {
  std::size_t line = 0;
  int pack = 0;
  int label = 0;            ///< The pick number as written, which newer clients get wrong.
  std::string_view banner;  ///< The last one since the block before; it is for the next round to start.
  std::vector<NameId> cards;
  std::vector<NameId> marked;  ///< With "-->".
  std::vector<NameId> echoed;  ///< By "Picked:" lines.
  bool pack_unknown = false;
  bool closed = false;  ///< By a later line of its log, not by the log's end.
  bool last_line_ended = true;
  std::size_t stray_line = 0;  ///< Of text after the block that belongs to nothing.
};

/// One header and the blocks under it, which may be of several drafts.
struct Section {
  std::size_t line = 0;
  Header header;
  std::vector<Block> blocks;
  std::vector<Problem> warnings;
  std::optional<Problem> error;
};

/// The sections view `text`.
[[nodiscard]] std::vector<Section> split_log(std::string_view text, const std::string& path,
                                             NameTable& names);

/// Whether a line of `text` is one that only a draft log has.
[[nodiscard]] bool has_log_line(std::string_view text);

}  // namespace ninthpick::mtgo
