// The one way from a reader to its receiver, so that a draft of any format meets the same limit.
#pragma once

#include "ingest/draft_receiver.hpp"

namespace ninthpick {

/// Rejects the draft if it has more than limits::draft_picks, so a reader may stop at the first pick too
/// many.
void hand_over(FoundDraft found, DraftReceiver& receiver);

}  // namespace ninthpick
