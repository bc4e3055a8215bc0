#include "engine/workspace.hpp"

#include "analysis/import/set_peers.hpp"
#include "analysis/import/set_placer.hpp"
#include "engine/cards/open_cards.hpp"

namespace ninthpick {
namespace {

std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
  std::error_code missing;
  return std::filesystem::last_write_time(file, missing);
}

}  // namespace

const CardLookup& Workspace::cards() {
  if (!cards_) {
    cards_written_ = time_written(places_.catalogue);
    cards_ = open_cards(places_.catalogue, *listener_);
  }
  return *cards_;
}

bool Workspace::follow_catalogue() {
  const std::string before = cards().version();
  if (time_written(places_.catalogue) != cards_written_) cards_.reset();
  return cards().version() != before;
}

bool Workspace::has_database() const {
  std::error_code ignored;
  return std::filesystem::exists(places_.database, ignored);
}

DraftStore Workspace::open(DraftStore::Access access) {
  const CardLookup& catalogue = cards();
  DraftStore store =
      open_as_it_is(places_.database, places_.read_only ? DraftStore::Access::read_only : access);
  place_drafts(store, catalogue);
  return store;
}

DraftStore Workspace::open_as_it_is(const std::filesystem::path& path, DraftStore::Access access) const {
  return {
      path, access, [listener = listener_](const std::filesystem::path& busy) {
        listener->note(
            {.reason = "waiting for another program, such as an import or an open SQL query, to let go of " +
                       busy.string()});
      }};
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
