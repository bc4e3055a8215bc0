// The options by which every table chooses its drafts and rows, and what their words mean.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/cli.hpp"
#include "core/support/day.hpp"
#include "engine/sets/selection.hpp"

namespace ninthpick {

struct SelectionOptions {
  std::optional<std::string> set;
  std::vector<std::string> events;
  std::vector<std::string> sources;
  std::vector<std::string> ranks;
  std::optional<std::string> since;
  std::optional<std::string> until;
  std::optional<std::string> min_win_rate;
  std::optional<std::string> max_win_rate;
  bool mine = false;
  std::optional<std::string> cap_drafter;  ///< A number of drafts, or empty to have it chosen.
  unsigned threads = 0;
};

/// Adds --set and the filters.
void add_selection_options(Command& command, SelectionOptions& options);

/// Throws UsageError.
[[nodiscard]] SelectionRequest request_from(const SelectionOptions& options);

/// A day that the user gave, as "2024-09-24". Throws UsageError.
[[nodiscard]] Day day_argument(std::string_view option, const std::string& text);

/// The value of --top or its like. Throws UsageError below 1.
[[nodiscard]] std::optional<std::size_t> rows_argument(std::string_view option, std::optional<int> given);

}  // namespace ninthpick
