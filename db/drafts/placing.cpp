// Keeping each draft's set in step with the catalogue, so that it does not matter which was filled first.
#include "core/cards/stand_in_namer.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

/// Stands for the version of no catalogue, since an empty placed_with means not yet placed.
constexpr const char* no_catalogue = "none";

}  // namespace

bool DraftStore::place_outdated(const CardLookup& cards, const PlacerFactory& make_placer) {
  const std::string catalogue_version = cards.version();
  return connection_->guarded([&] {
    // Two ranges, unlike "<>", can use the index, so this is instant when nothing is outdated.
    SQLite::Statement outdated(connection_->sql(),
                               catalogue_version.empty()
                                   ? "SELECT key FROM draft WHERE placed_with = ?1"
                                   : "SELECT key FROM draft WHERE placed_with < ?1 UNION ALL "
                                     "SELECT key FROM draft WHERE placed_with > ?1");
    outdated.bind(1, catalogue_version);
    if (!connection_->writable() || keys_from(outdated).empty()) return false;

    Transaction transaction(*connection_, Transaction::Mode::write);
    RowReader reader(*connection_);
    RowWriter writer(*connection_);
    const std::shared_ptr<NameTable> names = connection_->names();
    const Placer place = make_placer(*names);
    StandInNamer namer(&cards);
    Placement placement{catalogue_version.empty() ? no_catalogue : catalogue_version};
    Draft draft;
    for (const RowKey key : keys_from(outdated)) {
      reader.read(key, draft);
      placement.settled = place(draft);
      // After placing, since the placer knows only the names that there were.
      if (draft.source == sources::arena && namer.name(draft, *names)) writer.update_picks(key, draft);
      writer.update_facts(key, draft, placement);
    }
    connection_->save_names();
    connection_->count_revision();
    transaction.commit();
    return true;
  });
}

void DraftStore::place_unsettled(const std::function<void(const Draft&)>& learn,
                                 const std::function<void(Draft&)>& place) {
  connection_->guarded([&] {
    Transaction transaction(*connection_, Transaction::Mode::write);
    SQLite::Statement unsettled(
        connection_->sql(),
        "SELECT key, placed_with FROM draft WHERE placed_with IS NOT NULL AND NOT settled");
    std::vector<std::pair<RowKey, Placement>> rows;
    while (unsettled.executeStep()) {
      rows.emplace_back(unsettled.getColumn(0).getInt64(),
                        Placement{unsettled.getColumn(1).getString(), false});
    }
    if (!rows.empty()) {
      // Twenty drafts show nearly every card of a set.
      SQLite::Statement sample(
          connection_->sql(),
          "SELECT key FROM (SELECT key, row_number() OVER (PARTITION BY set_name ORDER BY id) AS n "
          "FROM draft WHERE settled AND NOT is_removed) WHERE n <= 20");
      RowReader reader(*connection_);
      RowWriter writer(*connection_);
      Draft draft;
      for (const RowKey key : keys_from(sample)) {
        reader.read(key, draft);
        learn(draft);
      }
      for (const auto& [key, placement] : rows) {
        reader.read(key, draft);
        place(draft);
        writer.update_facts(key, draft, placement);
      }
      connection_->count_revision();
    }
    transaction.commit();
  });
}

}  // namespace ninthpick
