// The database as a DraftSink.
#include <limits>
#include <set>

#include "core/drafts/draft_shape.hpp"
#include "core/drafts/joining/draft_parts.hpp"
#include "core/drafts/people/pseudonym.hpp"
#include "db/drafts/store.hpp"
#include "db/drafts/waiting_decks.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

using Outcome = AddResult::Outcome;

/// Whether the statement, given `value`, finds a row.
template <class Value>
bool finds(SQLite::Statement& statement, const Value& value) {
  statement.bind(1, value);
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
        was_erased_(connection_->sql(), "SELECT 1 FROM removed WHERE id = ?"),
        forget_erasure_(connection_->sql(), "DELETE FROM removed WHERE id = ?"),
        is_cut_(connection_->sql(), "SELECT 1 FROM draft WHERE cut_id = ?"),
        is_upload_(connection_->sql(), "SELECT 1 FROM upload WHERE key = ?") {}

  AddResult add(Draft draft, const Labeller& label) override {
    return connection_->guarded([&] {
      begin();
      if (draft.contributor.empty() && !draft.owner().empty())
        draft.contributor = pseudonym(salt_, draft.owner());
      adopt_names(draft);
      auto key = finder_->own_row(draft);
      if (!key && finds(was_erased_, draft.id)) {
        if (!options_.restore) return AddResult{.outcome = Outcome::removed, .id = draft.id};
        finds(forget_erasure_, draft.id);
      }
      if (!key) key = finder_->other_account(draft, {});
      return key ? extend(*key, draft, label) : insert(draft, label);
    });
  }

  DeckResult add_deck(const LoneDeck& deck) override {
    return connection_->guarded([&] {
      begin();
      const auto key = draft_of_deck(*connection_, *finder_, deck);
      if (!key) {
        if (!options_.from_strangers) keep_waiting(*connection_, deck);
        return DeckResult{DeckOutcome::waiting};
      }
      finder_->read(*key, stored_);
      const bool taken = may_give_deck(*key, /*proven=*/false) && take_deck(stored_, deck);
      if (taken) update(*key);
      return DeckResult{outcome_of(deck.deck, taken), stored_.id};
    });
  }

  void commit() override {
    if (!transaction_) return;
    connection_->guarded([&] {
      if (changed_) {
        connection_->save_names();
        connection_->count_revision();
      } else if (connection_->has_unsaved_names()) {
        connection_->forget_names();
        source_names_.reset();
        finder_.reset();
      }
      transaction_->commit();
    });
    transaction_.reset();
    changed_ = false;
  }

 private:
  static constexpr NameId unmapped = std::numeric_limits<NameId>::max();

  void begin() {
    if (transaction_) return;
    transaction_.emplace(*connection_, Transaction::Mode::write);
    names_ = connection_->names();
    // It changes when another connection writes.
    const int version = connection_->sql().execAndGet("PRAGMA data_version").getInt();
    if (std::exchange(data_version_, version) != version || !finder_)
      finder_.emplace(*connection_, options_.cards);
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
        if (stored_ids_[card] == unmapped) {
          std::string name = (*source_names_)[card];
          finder_->namer().name(name);
          stored_ids_[card] = names_->intern(name);
        }
        card = stored_ids_[card];
      }
    }
    draft.names = names_;
  }

  AddResult insert(Draft& draft, const Labeller& label) {
    if (draft.picks.empty() && finds(is_cut_, draft.id))
      return {.outcome = Outcome::duplicate, .id = draft.id};
    const bool may_replace_stub = !draft.cut_id.empty() && !options_.from_strangers;
    if (const auto stub = may_replace_stub ? finder_->with_id(draft.cut_id) : std::nullopt) {
      finder_->read(*stub, stored_);
      if (stored_.picks.empty()) rows_.erase(*stub);
    }
    if (label) label(draft);
    take_waiting_decks(*connection_, *finder_, draft);
    const RowKey key = rows_.insert(draft);
    finder_->note(key, draft);
    if (options_.from_strangers) own_keys_.insert(key);
    changed_ = true;
    return {.outcome = Outcome::added, .picks_added = draft.picks.size(), .id = draft.id};
  }

  AddResult extend(RowKey key, Draft& draft, const Labeller& label) {
    bool changed = finder_->read(key, stored_);
    const bool removed = finder_->is_removed(key);
    if (removed && !options_.restore) return {.outcome = Outcome::removed, .id = stored_.id};
    if (options_.from_strangers && !own_keys_.contains(key)) return offer_deck(key, draft);

    std::vector<std::string> ids{stored_.id, draft.id};
    Merge merge = join(draft);
    if (merge.conflict && removed) {
      // Removing a draft and restoring it from another log is how its picks are corrected.
      stored_.picks.clear();
      stored_.pending.clear();
      merge = join(draft);
    }
    if (merge.conflict)
      return {.outcome = Outcome::conflict, .conflict = std::move(merge.conflict), .id = stored_.id};
    AddResult result{.outcome = merge.picks_changed ? Outcome::extended : Outcome::duplicate,
                     .picks_added = merge.picks_added};
    if (!options_.from_strangers) join_other_rows(key, ids, result);

    const auto labels = std::pair(stored_.given_set, stored_.contributor);
    if (label) label(stored_);
    changed = changed || labels != std::pair(stored_.given_set, stored_.contributor);
    changed = take_waiting_decks(*connection_, *finder_, stored_) || changed;
    if (changed || removed || merge.picks_changed || merge.facts_changed || result.joined > 0) update(key);
    for (const std::string& id : ids) {
      if (id != stored_.id && !finder_->with_id(id)) rows_.add_alias(key, id);
    }
    if (removed) {
      rows_.set_removed(key, false);
      result.outcome = Outcome::added;
      result.picks_added = stored_.picks.size();
    }
    result.id = stored_.id;
    return result;
  }

  Merge join(Draft& account) {
    if (account.id != stored_.id) {
      renumber_like(account, stored_, finder_->keys());
      renumber_like(stored_, account, finder_->keys());
    }
    return merge_into(stored_, account);
  }

  /// The newcomer may be the link between parts that were stored apart.
  void join_other_rows(RowKey key, std::vector<std::string>& ids, AddResult& result) {
    std::vector<RowKey> seen{key};
    Draft other;
    while (const auto row = finder_->other_account(stored_, seen)) {
      seen.push_back(*row);
      if (finder_->is_removed(*row)) continue;
      finder_->read(*row, other);
      const Merge merge = join(other);
      if (merge.conflict) continue;
      result.picks_added -= std::min(result.picks_added, other.picks.size() - merge.picks_added);
      ++result.joined;
      ids.push_back(other.id);
      rows_.fold_into(key, *row);
    }
  }

  /// A stranger may give a deck to an upload that has none. To replace one, the log must hold the pod's id,
  /// which no page shows.
  bool may_give_deck(RowKey key, bool proven) {
    if (!options_.from_strangers || own_keys_.contains(key)) return true;
    return finds(is_upload_, key) && !finder_->is_removed(key) && (proven || !stored_.deck);
  }

  [[nodiscard]] DeckOutcome outcome_of(const std::optional<Deck>& deck, bool taken) const {
    if (taken) return DeckOutcome::attached;
    return !deck || deck == stored_.deck ? DeckOutcome::known : DeckOutcome::passed_over;
  }

  AddResult offer_deck(RowKey key, const Draft& draft) {
    const bool proven = is_pseudonym(draft.pod) && draft.pod == stored_.pod;
    const bool taken = draft.deck && may_give_deck(key, proven) &&
                       (proven || is_pool_of(*draft.deck, stored_)) && take_deck(stored_, draft);
    if (taken) update(key);
    return {.outcome = Outcome::duplicate, .id = stored_.id, .deck = outcome_of(draft.deck, taken)};
  }

  void update(RowKey key) {
    if (stored_.given_set.known() || stored_.claim.authority >= SetAuthority::source)
      assign_set(stored_, stored_.given_set);
    stored_.lap = find_lap(stored_.picks, stored_.seats);
    rows_.update_facts(key, stored_);
    rows_.update_picks(key, stored_);
    finder_->note(key, stored_);
    changed_ = true;
  }

  std::shared_ptr<Connection> connection_;
  WriteOptions options_;
  std::string salt_;
  std::optional<Transaction> transaction_;
  std::optional<Finder> finder_;
  int data_version_ = 0;
  RowWriter rows_;
  SQLite::Statement was_erased_;
  SQLite::Statement forget_erasure_;
  SQLite::Statement is_cut_;
  SQLite::Statement is_upload_;
  std::shared_ptr<NameTable> names_;
  std::shared_ptr<const NameTable> source_names_;
  std::vector<NameId> stored_ids_;
  std::set<RowKey> own_keys_;  ///< What strangers added through this writer.
  Draft stored_;
  bool changed_ = false;
};

}  // namespace

std::unique_ptr<DraftSink> DraftStore::writer(const WriteOptions& options) {
  return connection_->guarded([&] { return std::make_unique<Writer>(connection_, options); });
}

}  // namespace ninthpick
