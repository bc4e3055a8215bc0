// Working out all that a site says of one set.
#pragma once

#include "analysis/published_set.hpp"
#include "app/site/publication.hpp"

namespace ninthpick {

/// Narrows `filter` to the drafts that get a replay. Nothing if none does.
[[nodiscard]] std::optional<DraftFilter> with_replays(DraftFilter filter, ReplayChoice choice);

[[nodiscard]] PublishedSet publish_set(Context& context, const DraftStore& store, const std::string& name,
                                       const PublicationOptions& options);

}  // namespace ninthpick
