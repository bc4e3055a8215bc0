// The database as a DraftSource.
#include <algorithm>

#include "db/drafts/query.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

/// They are held in memory, since a fit takes minutes and a snapshot of the file would lock writers out so
/// long.
class StoredDrafts : public DraftSource {
 public:
  StoredDrafts(Connection& connection, const DraftFilter& filter) {
    const Transaction snapshot(connection, Transaction::Mode::read);
    names_ = connection.names();
    // Rows are read in the file's order, each into its place in the order of IDs. The "+" has SQLite sort.
    const std::vector<RowKey> keys = keys_from(*query_drafts(connection, "key", filter, "ORDER BY +id"));
    std::vector<std::pair<RowKey, std::size_t>> places;
    places.reserve(keys.size());
    for (const RowKey key : keys) places.emplace_back(key, places.size());
    std::ranges::sort(places);
    drafts_.resize(keys.size());
    RowReader reader(connection);
    Draft draft;
    for (const auto& [key, place] : places) {
      reader.read(key, draft);
      drafts_[place] = draft;  // A copy has no spare room.
    }
  }

  [[nodiscard]] const NameTable& names() const override { return *names_; }

  void scan(const Visitor& visit) const override {
    // Small enough to stay in the processor's cache.
    constexpr std::size_t batch_size = 128;
    for (std::size_t start = 0; start < drafts_.size(); start += batch_size)
      visit(std::span(drafts_).subspan(start, std::min(batch_size, drafts_.size() - start)));
  }

 private:
  std::shared_ptr<const NameTable> names_;
  std::vector<Draft> drafts_;
};

}  // namespace

std::unique_ptr<DraftSource> DraftStore::select(const DraftFilter& filter) const {
  return connection_->guarded([&] { return std::make_unique<StoredDrafts>(*connection_, filter); });
}

void DraftStore::for_each(const std::function<void(const Draft&)>& visit) const {
  connection_->guarded([&] {
    const Transaction snapshot(*connection_, Transaction::Mode::read);
    RowReader reader(*connection_);
    Draft draft;
    for (const RowKey key : keys_from(*query_drafts(*connection_, "key", {}, "ORDER BY key"))) {
      reader.read(key, draft);
      visit(draft);
    }
  });
}

}  // namespace ninthpick
