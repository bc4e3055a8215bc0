// How commands reach drafts: one by its ID or file, or many by the options that every table shares.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli.hpp"
#include "core/draft_source.hpp"

namespace ninthpick {

/// The draft with that ID (or its unique prefix), or the one in that file, with its set worked out.
/// Reading a file needs no database and stores nothing.
[[nodiscard]] Draft load_draft(Context& context, const std::string& id_or_file);

struct SelectionOptions {
  std::optional<std::string> set;
  std::vector<std::string> events;
};

/// Adds --set and the filters.
void add_selection_options(Command& command, SelectionOptions& options);

struct Selection {
  DraftSet set;
  /// What narrowed the set's drafts, each in a few words, for the line that says what a table counted.
  std::vector<std::string> filters;
  /// Never empty, and without bots' seats.
  std::unique_ptr<DraftSource> drafts;
};

/// Throws, naming the choices, if the set is unknown or not named when it has to be, or nothing matches.
[[nodiscard]] Selection select_drafts(Context& context, const SelectionOptions& options);

}  // namespace ninthpick
