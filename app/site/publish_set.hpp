// Working out all that a site says of one set.
#pragma once

#include "analysis/published_set.hpp"
#include "app/site/publication.hpp"

namespace ninthpick {

/// Narrows `filter` to the drafts that get a replay. Nothing if none does.
[[nodiscard]] std::optional<DraftFilter> with_replays(DraftFilter filter, ReplayChoice choice);

/// Without its held-out scores.
[[nodiscard]] PublishedSet publish_set(Context& context, const DraftStore& store, const std::string& name,
                                       const PublicationOptions& options);

/// For a set that awaits them.
void add_scores(PublishedSet& published, Context& context, unsigned threads);

}  // namespace ninthpick
