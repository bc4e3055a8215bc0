// Reads many inputs on several threads while one thread takes the results in the inputs' order, so that an
// import ends the same however the threads ran. Readers wait when they are far ahead, which bounds memory.
#pragma once

#include <cstddef>
#include <functional>

#include "ingest/draft_receiver.hpp"

namespace ninthpick {

/// `read` runs on other threads, unless `threads` is 1, once for each index below `count`. `consume` runs on
/// this one, with what was found, in batches. An exception from either stops both and is rethrown.
void read_ahead(std::size_t count, unsigned threads,
                const std::function<void(std::size_t, DraftReceiver&)>& read,
                const std::function<void(FoundDrafts&)>& consume);

}  // namespace ninthpick
