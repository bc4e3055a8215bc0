// Working out all that a site says of one set. The slow parts, the fit and the held-out scores, are kept in
// the database until that set's drafts change.
#pragma once

#include "analysis/studies/published_set.hpp"
#include "app/site/publication.hpp"

namespace ninthpick {

/// Narrows `filter` to the drafts that get a replay. Nothing if none does.
[[nodiscard]] std::optional<DraftFilter> with_replays(DraftFilter filter, ReplayChoice choice);

/// What still holds of `earlier`, which may be null, is not worked out again.
[[nodiscard]] PublishedSet publish_set(Context& context, const DraftStore& store, const std::string& name,
                                       const PublicationOptions& options, const PublishedSet* earlier);

}  // namespace ninthpick
