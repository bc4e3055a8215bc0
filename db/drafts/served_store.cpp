#include "db/drafts/served_store.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <algorithm>
#include <set>

#include "core/drafts/people/anonymity.hpp"
#include "db/drafts/rows.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

void record_upload(Connection& connection, RowKey key, const std::string& token_hash) {
  SQLite::Statement insert(connection.sql(),
                           "INSERT INTO upload VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))");
  insert.bind(1, key);
  insert.bind(2, token_hash);
  insert.exec();
}

UploadOutcome::Kind kind_of(DeckOutcome deck) {
  using enum UploadOutcome::Kind;
  switch (deck) {
    case DeckOutcome::attached: return given_deck;
    case DeckOutcome::passed_over: return deck_refused;
    case DeckOutcome::waiting: return no_draft;
    case DeckOutcome::known: break;
  }
  return present;
}

/// A later part of the upload may have given the draft another ID.
void describe(Connection& connection, UploadOutcome& outcome) {
  const auto key = RowReader(connection).find(outcome.id);
  SQLite::Statement query(connection.sql(), "SELECT id, set_name, picks FROM draft WHERE key = ?");
  query.bind(1, key.value_or(0));
  if (!query.executeStep()) return;
  outcome.id = query.getColumn(0).getString();
  outcome.set = query.getColumn(1).getString();
  outcome.picks = query.getColumn(2).getUInt();
}

}  // namespace

ServedStore::ServedStore(const std::filesystem::path& path, DraftStore::Access access)
    : store_(path, access) {
  Connection& connection = *store_.connection_;
  // EXTRA outlasts a power cut just after a commit, and ON wipes freed pages too.
  connection.guarded([&] { connection.sql().exec("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON"); });
  connection.set_patience(std::chrono::seconds(30));
}

std::string ServedStore::revision() const {
  return store_.connection_->guarded([&] { return store_.connection_->meta("revision"); });
}

std::vector<UploadOutcome> ServedStore::add(Upload upload, const CardLookup& cards,
                                            const std::function<void()>& place) {
  using Kind = UploadOutcome::Kind;
  Connection& connection = *store_.connection_;
  return connection.guarded([&] {
    Transaction transaction(connection, Transaction::Mode::write);
    const std::string salt = connection.meta("salt");
    const auto sink = store_.writer({.from_strangers = true, .cards = &cards});
    RowReader reader(connection);
    std::set<RowKey> added;
    std::vector<UploadOutcome> outcomes;
    for (auto& [draft, token_hash] : upload.drafts) {
      PersonalNames people;
      people.learn(draft);
      remove_names(draft, people, salt);
      const AddResult result = sink->add(std::move(draft), {});
      if (result.conflict) throw UploadConflict(outcomes.size());
      const RowKey key = reader.find(result.id).value_or(0);
      Kind kind = added.contains(key) ? Kind::repeated : kind_of(result.deck);
      if (result.outcome == AddResult::Outcome::removed) kind = Kind::removed;
      if (result.outcome == AddResult::Outcome::added) {
        kind = Kind::added;
        added.insert(key);
        record_upload(connection, key, token_hash);
      }
      outcomes.push_back({kind, result.id});
    }
    for (const LoneDeck& deck : upload.decks) {
      const DeckResult result = sink->add_deck(deck);
      const bool removed = reader.is_removed(reader.find(result.id).value_or(0));
      outcomes.push_back({removed ? Kind::removed : kind_of(result.outcome), result.id});
    }
    sink->commit();
    if (std::ranges::any_of(outcomes, [](const auto& each) {
          return each.kind == Kind::added || each.kind == Kind::given_deck;
        }))
      place();
    for (UploadOutcome& outcome : outcomes) describe(connection, outcome);
    transaction.commit();
    return outcomes;
  });
}

Withdrawal ServedStore::withdraw(const std::string& id,
                                 const std::function<bool(std::string_view)>& accepts) {
  Connection& connection = *store_.connection_;
  return connection.guarded([&] {
    Transaction transaction(connection, Transaction::Mode::write);
    RowReader reader(connection);
    const auto key = reader.find(id);
    if (!key) return Withdrawal::absent;
    SQLite::Statement tokens(connection.sql(), "SELECT token_hash FROM upload WHERE key = ?");
    tokens.bind(1, *key);
    bool accepted = false;
    while (tokens.executeStep()) accepted = accepts(tokens.getColumn(0).getString()) || accepted;
    if (!accepted) return reader.is_removed(*key) ? Withdrawal::absent : Withdrawal::refused;
    // Its sender may erase what the operator removed, but not bring it back by sending it again.
    RowWriter(connection).erase(*key, reader.is_removed(*key));
    connection.count_revision();
    transaction.commit();
    return Withdrawal::done;
  });
}

void ServedStore::copy_to(const std::filesystem::path& path,
                          const std::function<void()>& between_steps) const {
  constexpr int pages_a_step = 256;
  // Another program's commit starts the copy again, so after a few it is made in one step.
  constexpr int most_restarts = 3;
  Connection& connection = *store_.connection_;
  connection.guarded([&] {
    SQLite::Database copy(path.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    copy.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
    SQLite::Backup backup(copy, connection.sql());
    int restarts = 0;
    int copied = 0;
    for (;;) {
      const int status = backup.executeStep(restarts < most_restarts ? pages_a_step : -1);
      if (status == SQLITE_DONE) return;
      if (status != SQLITE_OK) throw SQLite::Exception(sqlite3_errstr(status), status);
      const int now_copied = backup.getTotalPageCount() - backup.getRemainingPageCount();
      if (now_copied <= copied) ++restarts;
      copied = now_copied;
      between_steps();
    }
  });
}

}  // namespace ninthpick
