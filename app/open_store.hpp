// Opening the drafts database with each draft's set in step with the catalogue.
#pragma once

#include "app/cli/context.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

/// As it is. It says so on standard error when it has to wait for another program.
[[nodiscard]] DraftStore open_database(const std::filesystem::path& path, DraftStore::Access access);

[[nodiscard]] DraftStore open_store(Context& context,
                                    DraftStore::Access access = DraftStore::Access::existing);

/// Works out the set of each draft that is new or was placed with another catalogue. `new_peers` says that
/// drafts were added, which may tell where those without a set belong.
void place_drafts(DraftStore& store, const CardLookup& cards, bool new_peers = false);

}  // namespace ninthpick
