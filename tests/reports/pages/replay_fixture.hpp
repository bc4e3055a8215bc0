// Invented cards and drafts with every oddity that a replay has to show. The browser tests use them too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/cards/memory_lookup.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick::test {

inline constexpr std::string_view hostile_name = "</script><img src=x onerror=alert(1)>";

struct NamedPick {
  int pack = 0;
  int number = 0;
  std::vector<std::string> cards;
  std::vector<std::string> taken;  ///< None makes this the pending pack.
};

/// Of sets AAA, AAA and BBB, by Marigold, who sits with Quillon.
[[nodiscard]] Draft replay_draft(const std::vector<NamedPick>& picks);
/// Six picks in three rounds, with nothing missing.
[[nodiscard]] Draft tidy_replay_draft();
[[nodiscard]] MemoryLookup replay_cards();

}  // namespace ninthpick::test
