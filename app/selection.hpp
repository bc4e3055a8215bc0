// The drafts that a table counts: those of one set that pass the filters.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/options/selection_options.hpp"
#include "core/drafts/draft_source.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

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
