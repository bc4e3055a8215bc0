#include "app/open_store.hpp"

#include "analysis/import/set_peers.hpp"
#include "analysis/import/set_placer.hpp"

namespace ninthpick {

DraftStore open_database(const std::filesystem::path& path, DraftStore::Access access) {
  return {
      path, access, [](const std::filesystem::path& busy) {
        Context::note("waiting for another program, such as an import or an open SQL query, to let go of " +
                      busy.string());
      }};
}

DraftStore open_store(Context& context, DraftStore::Access access) {
  const CardLookup& cards = context.cards();
  DraftStore store = open_database(context.database_path(), access);
  place_drafts(store, cards);
  return store;
}

void place_drafts(DraftStore& store, const CardLookup& cards, bool new_peers) {
  const bool placed = store.place_outdated(cards, [&](const NameTable& names) -> Placer {
    return
        [placer = std::make_shared<SetPlacer>(names, cards)](Draft& draft) { return placer->place(draft); };
  });
  if (!placed && !new_peers) return;
  SetPeers peers;
  store.place_unsettled([&](const Draft& draft) { peers.learn(draft); },
                        [&](Draft& draft) { peers.place(draft); });
}

}  // namespace ninthpick
