// The database as a DraftSource.
#include <algorithm>

#include "db/drafts/query.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

class StoredDrafts : public DraftSource {
 public:
  StoredDrafts(std::shared_ptr<Connection> connection, const DraftFilter& filter)
      : connection_(std::move(connection)),
        snapshot_(*connection_, Transaction::Mode::read),
        names_(connection_->names()) {
    // The "+" has SQLite sort, which is quicker than visiting the rows at random through the index of IDs.
    const auto query = query_drafts(*connection_, "key", filter, "ORDER BY +id");
    while (query->executeStep()) keys_.push_back(query->getColumn(0).getInt64());
  }

  [[nodiscard]] const NameTable& names() const override { return *names_; }

  void scan(const Visitor& visit) const override {
    // Small enough to stay in the processor's cache.
    constexpr std::size_t batch_size = 128;
    connection_->guarded([&] {
      RowReader reader(*connection_);
      std::vector<Draft> batch(std::min(batch_size, keys_.size()));
      for (std::size_t start = 0; start < keys_.size(); start += batch_size) {
        const std::size_t count = std::min(batch_size, keys_.size() - start);
        for (std::size_t i = 0; i < count; ++i) reader.read(keys_[start + i], batch[i]);
        visit(std::span(batch).first(count));
      }
    });
  }

 private:
  std::shared_ptr<Connection> connection_;
  Transaction snapshot_;
  std::shared_ptr<const NameTable> names_;
  std::vector<RowKey> keys_;
};

}  // namespace

std::unique_ptr<DraftSource> DraftStore::select(const DraftFilter& filter) const {
  return connection_->guarded([&] { return std::make_unique<StoredDrafts>(connection_, filter); });
}

}  // namespace ninthpick
