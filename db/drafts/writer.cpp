// The database as a DraftSink.
#include <limits>

#include "core/draft_shape.hpp"
#include "core/pseudonym.hpp"
#include "db/drafts/parts.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

using Outcome = AddResult::Outcome;

/// Whether the statement, given `id`, finds a row.
bool finds(SQLite::Statement& statement, const std::string& id) {
  statement.bind(1, id);
  const bool found = statement.executeStep();
  statement.reset();
  return found;
}

class Writer : public DraftSink {
 public:
  Writer(std::shared_ptr<Connection> connection, const WriteOptions& options)
      : connection_(std::move(connection)),
        options_(options),
        salt_(connection_->meta("salt")),
        rows_(*connection_),
        was_removed_(connection_->sql(), "SELECT 1 FROM removed WHERE id = ?"),
        restore_(connection_->sql(), "DELETE FROM removed WHERE id = ?"),
        is_cut_(connection_->sql(), "SELECT 1 FROM draft WHERE cut_id = ?") {}

  AddResult add(Draft draft, Provenance provenance) override {
    return connection_->guarded([&] {
      if (!transaction_) begin();
      if (draft.contributor.empty() && !draft.owner().empty())
        draft.contributor = pseudonym(salt_, draft.owner());
      const auto key = find_stored(*connection_, *reader_, draft);
      AddResult result = key ? extend(*key, draft, provenance) : insert(draft);
      result.id = key ? stored_.id : draft.id;
      return result;
    });
  }

  void commit() override {
    if (!transaction_) return;
    connection_->guarded([&] {
      connection_->save_names();
      if (changed_) connection_->count_revision();
      transaction_->commit();
    });
    transaction_.reset();
    changed_ = false;
  }

 private:
  static constexpr NameId unmapped = std::numeric_limits<NameId>::max();

  void begin() {
    transaction_.emplace(*connection_, Transaction::Mode::write);
    names_ = connection_->names();
    reader_.emplace(*connection_);
  }

  /// Renumbers the draft's cards as the database does. The drafts of one file share the work.
  void adopt_names(Draft& draft) {
    if (draft.names != source_names_) {
      source_names_ = draft.names;
      stored_ids_.assign(source_names_->size(), unmapped);
    }
    for (PickList* list : {&draft.picks, &draft.pending}) {
      for (NameId& card : list->all_cards()) {
        if (card >= stored_ids_.size()) stored_ids_.resize(card + 1, unmapped);
        if (stored_ids_[card] == unmapped) stored_ids_[card] = names_->intern((*source_names_)[card]);
        card = stored_ids_[card];
      }
    }
    draft.names = names_;
  }

  AddResult insert(Draft& draft) {
    if (finds(was_removed_, draft.id)) {
      if (!options_.restore) return {Outcome::removed};
      finds(restore_, draft.id);
    }
    if (draft.picks.empty() && finds(is_cut_, draft.id)) return {Outcome::duplicate};
    if (const auto stub = draft.cut_id.empty() ? std::nullopt : reader_->find(draft.cut_id)) {
      reader_->read(*stub, stored_);
      if (stored_.picks.empty()) rows_.erase(*stub);
    }
    adopt_names(draft);
    rows_.insert(draft);
    changed_ = true;
    return {Outcome::added, draft.picks.size()};
  }

  AddResult extend(RowKey key, Draft& draft, Provenance provenance) {
    adopt_names(draft);
    reader_->read(key, stored_);
    if (provenance == Provenance::second_hand) {
      if (!stored_.contributor.empty()) draft.contributor.clear();
      if (stored_.claim.authority == SetAuthority::user) draft.claim = stored_.claim;
    }
    Merge merge = merge_into(stored_, draft);
    if (merge.conflict) return {.outcome = Outcome::conflict, .conflict = std::move(merge.conflict)};
    if (merge.picks_changed || merge.facts_changed) {
      if (stored_.claim.authority >= SetAuthority::source) stored_.set = stored_.claim.set;
      stored_.lap = find_lap(stored_.picks, stored_.seats);
      rows_.update_facts(key, stored_);
      rows_.update_picks(key, stored_);
      changed_ = true;
    }
    return {merge.picks_changed ? Outcome::extended : Outcome::duplicate, merge.picks_added};
  }

  std::shared_ptr<Connection> connection_;
  WriteOptions options_;
  std::string salt_;
  std::optional<Transaction> transaction_;
  std::optional<RowReader> reader_;
  RowWriter rows_;
  SQLite::Statement was_removed_;
  SQLite::Statement restore_;
  SQLite::Statement is_cut_;
  std::shared_ptr<NameTable> names_;
  std::shared_ptr<const NameTable> source_names_;
  std::vector<NameId> stored_ids_;
  Draft stored_;
  bool changed_ = false;
};

}  // namespace

std::unique_ptr<DraftSink> DraftStore::writer(const WriteOptions& options) {
  return connection_->guarded([&] { return std::make_unique<Writer>(connection_, options); });
}

}  // namespace ninthpick
