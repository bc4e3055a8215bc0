// The options by which every table chooses its drafts.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli.hpp"
#include "core/day.hpp"
#include "core/draft_source.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

struct SelectionOptions {
  std::optional<std::string> set;
  std::vector<std::string> events;
  std::vector<std::string> sources;
  std::vector<std::string> ranks;
  std::optional<std::string> since;
  std::optional<std::string> until;
  std::optional<double> min_win_rate;
  std::optional<double> max_win_rate;
  bool mine = false;
  std::optional<std::string> cap_drafter;  ///< A number of drafts, or empty to have it chosen.
  unsigned threads = 0;
};

/// Adds --set and the filters.
void add_selection_options(Command& command, SelectionOptions& options);

/// A day that the user gave, as "2024-09-24". Throws UsageError.
[[nodiscard]] Day day_argument(std::string_view option, const std::string& text);

struct Selection {
  DraftSet set;
  /// What narrowed the set's drafts, each in a few words, for the line that says what a table counted.
  std::vector<std::string> filters;
  /// Never empty, and without bots' seats.
  std::unique_ptr<DraftSource> drafts;
  DraftStore store;
  DraftFilter filter;
  std::string key;  ///< The same only for the same drafts and catalogue.
  unsigned threads = 0;
};

/// Throws, naming the choices, if the set is unknown or not named when it has to be, or nothing matches.
[[nodiscard]] Selection select_drafts(Context& context, const SelectionOptions& options);

/// The drafts that pass the same filters but are not the user's own; nothing if there are none.
[[nodiscard]] std::optional<Selection> select_crowd(Context& context, const Selection& mine,
                                                    const SelectionOptions& options);

}  // namespace ninthpick
