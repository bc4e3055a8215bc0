#include "db/drafts/served_store.hpp"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>

#include "core/pseudonym.hpp"
#include "core/text.hpp"
#include "db/drafts/parts.hpp"
#include "db/drafts/rows.hpp"

namespace ninthpick {

using namespace drafts_db;

namespace {

/// SQLite's own pauses grow to a tenth of a second, and so miss the gaps in a run of uploads.
int wait_for_lock(void* /*unused*/, int tries) {
  constexpr int most_tries = 30'000;
  std::this_thread::sleep_for(std::chrono::milliseconds(1));
  return tries < most_tries ? 1 : 0;
}

bool is_word_letter(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z');
}

bool holds_word(std::string_view text, std::string_view word) {
  for (auto at = text.find(word); !word.empty() && at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_word_letter(text[at - 1])) && (end == text.size() || !is_word_letter(text[end])))
      return true;
  }
  return false;
}

/// People put their names in what they title, too.
void remove_names(Draft& draft, const std::string& salt) {
  const auto names_someone = [&](std::string_view text) {
    const std::string lower = to_lower(text);
    return std::ranges::any_of(draft.players,
                               [&](const auto& name) { return holds_word(lower, to_lower(name)); });
  };
  // A hash still keeps a pod's seats together. MTGO's event numbers name nobody.
  if (!std::ranges::all_of(draft.pod, is_digit)) draft.pod = pseudonym(salt, "pod\n" + draft.pod);
  if (draft.time.value.empty() || names_someone(draft.time.raw)) draft.time.raw = draft.time.value;
  if (names_someone(draft.event)) draft.event.clear();
  if (names_someone(draft.claim.title)) draft.claim.title.clear();
  for (DraftSet* set : {&draft.set, &draft.claim.set}) {
    if (names_someone(set->cube)) set->cube = "Cube";
  }
  draft.contributor = draft.owner().empty() ? std::string() : pseudonym(salt, draft.owner());
  draft.players.clear();
  draft.notes.clear();
}

/// The ID under which the draft is stored, if it is.
std::optional<std::string> stored_id(Connection& connection, RowReader& reader, Draft& draft) {
  const auto key = find_stored(connection, reader, draft);
  if (!key) return std::nullopt;
  Draft stored;
  reader.read(*key, stored);
  return stored.id;
}

void record_upload(Connection& connection, const std::string& id, const std::string& token_hash) {
  SQLite::Statement insert(connection.sql(),
                           "INSERT INTO upload VALUES (?, ?, strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))");
  insert.bind(1, id);
  insert.bind(2, token_hash);
  insert.exec();
}

void describe(Connection& connection, UploadOutcome& outcome) {
  SQLite::Statement query(connection.sql(), "SELECT set_name, picks FROM draft WHERE id = ?");
  query.bind(1, outcome.id);
  if (!query.executeStep()) return;
  outcome.set = query.getColumn(0).getString();
  outcome.picks = query.getColumn(1).getUInt();
}

}  // namespace

ServedStore::ServedStore(const std::filesystem::path& path, DraftStore::Access access)
    : store_(path, access) {
  Connection& connection = *store_.connection_;
  // EXTRA outlasts a power cut just after a commit, and ON wipes freed pages too.
  connection.guarded([&] { connection.sql().exec("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON"); });
  sqlite3_busy_handler(connection.sql().getHandle(), wait_for_lock, nullptr);
}

std::string ServedStore::revision() const {
  return store_.connection_->guarded([&] { return store_.connection_->meta("revision"); });
}

std::vector<UploadOutcome> ServedStore::add(std::vector<UploadedDraft> uploads,
                                            const std::function<void()>& place) {
  using Kind = UploadOutcome::Kind;
  Connection& connection = *store_.connection_;
  return connection.guarded([&] {
    Transaction transaction(connection, Transaction::Mode::write);
    const std::string salt = connection.meta("salt");
    const auto sink = store_.writer();
    RowReader reader(connection);
    std::set<std::string> added;
    std::vector<UploadOutcome> outcomes;
    for (auto& [draft, token_hash] : uploads) {
      // First, so that the pod is looked for as uploads store it.
      remove_names(draft, salt);
      const auto known = stored_id(connection, reader, draft);
      UploadOutcome& outcome = outcomes.emplace_back(
          UploadOutcome{known ? Kind::repeated : Kind::added, known.value_or(draft.id)});
      if (known && !added.contains(*known)) {
        outcome.kind = Kind::present;
        continue;
      }
      // The writer would drop the stored start of this log, which is not the uploader's to drop.
      if (reader.find(draft.cut_id)) draft.cut_id.clear();
      const AddResult result = sink->add(std::move(draft), Provenance::first_hand);
      if (result.conflict) throw UploadConflict(outcomes.size() - 1);
      if (result.outcome == AddResult::Outcome::removed) outcome.kind = Kind::removed;
      if (result.outcome != AddResult::Outcome::added) continue;
      added.insert(outcome.id);
      record_upload(connection, outcome.id, token_hash);
    }
    sink->commit();
    if (!added.empty()) place();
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
    SQLite::Statement query(connection.sql(),
                            "SELECT key, token_hash FROM draft LEFT JOIN upload USING (id) WHERE id = ?");
    query.bind(1, id);
    if (!query.executeStep()) return Withdrawal::absent;
    if (query.isColumnNull(1) || !accepts(query.getColumn(1).getString())) return Withdrawal::refused;
    const RowKey key = query.getColumn(0).getInt64();
    query.reset();
    RowWriter(connection).erase(key);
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
