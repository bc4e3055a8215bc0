// Invented MTGO logs, and drafts as text that a failed test can show.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/cards/memory_lookup.hpp"
#include "ingest/draft_receiver.hpp"

namespace ninthpick::test {

/// A whole draft of the invented set, the same for the same index.
[[nodiscard]] Draft invented_draft(std::size_t index = 0, int seats = usual_lap, int booster_size = 15);
[[nodiscard]] std::string invented_log(std::size_t index = 0);
/// The log as it was just before `label`, such as "Pack 2 pick 1", was written.
[[nodiscard]] inline std::string up_to(const std::string& log, std::string_view label) {
  return log.substr(0, log.find(label));
}

[[nodiscard]] FoundDrafts read_bytes(std::string bytes, std::string name = "log.txt",
                                     const CardLookup& cards = MemoryLookup());
/// Throws unless there is one draft and nothing was rejected.
[[nodiscard]] Draft read_one(std::string bytes, std::string name = "log.txt",
                             const CardLookup& cards = MemoryLookup());

/// A line for each pick: "1.2 Taken < Shown, Shown".
[[nodiscard]] std::vector<std::string> transcript(const Draft& draft);
/// Every match of an RE2 pattern, in which ^ and $ are a line's ends.
[[nodiscard]] std::string replaced(std::string text, const std::string& pattern, const std::string& with);

}  // namespace ninthpick::test
