#include "db/catalogue/kept_cards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "core/cards/card_name.hpp"
#include "core/support/error.hpp"
#include "db/catalogue/catalogue_format.hpp"
#include "db/catalogue/statements.hpp"

namespace ninthpick {
namespace {

namespace fs = std::filesystem;
namespace format = catalogue_format;

constexpr int kept_application_id = 0x39706b6b;  // "9pkk"
constexpr int kept_version = 1;
constexpr int kept_wait_ms = 30'000;

constexpr const char* kept_schema = R"(
  CREATE TABLE kept_cards (
    key TEXT NOT NULL, standing INTEGER NOT NULL, body BLOB NOT NULL, printings BLOB NOT NULL,
    UNIQUE (key, standing)
  ))";
constexpr const char* upsert_kept = R"(
  INSERT INTO kept_cards VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET body = ?3, printings = ?4)";

static_assert(static_cast<int>(CardStanding::custom) == 2 && static_cast<int>(CardStanding::carried) == 3);
/// By an index, and then by the table from each end, so that one bad page hides as little as it can.
constexpr std::array ways_to_kept_ids{
    "SELECT id FROM cards WHERE standing IN (2, 3)",
    "SELECT id FROM cards NOT INDEXED WHERE standing IN (2, 3) ORDER BY id",
    "SELECT id FROM cards NOT INDEXED WHERE standing IN (2, 3) ORDER BY id DESC"};

/// False for a database with nothing in it.
bool has_kept_table(SQLite::Database& database) {
  if (database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0) return false;
  if (database.execAndGet("PRAGMA application_id").getInt() != kept_application_id)
    throw Error("it is another kind of database");
  if (database.execAndGet("PRAGMA user_version").getInt() != kept_version)
    throw Error("a later version of ninthpick wrote it");
  return true;
}

/// From the columns key, standing and body.
KeptCard kept_card_of(SQLite::Statement& row) {
  KeptCard kept{format::unpack_card(row.getColumn(2)), static_cast<CardStanding>(row.getColumn(1).getInt())};
  if (!is_kept(kept.standing) || fold_name(kept.card.name) != row.getColumn(0).getString())
    throw Error("a card's record is damaged");
  return kept;
}

/// Whether it got to its end.
template <class Action>
bool attempt(const Action& action) {
  try {
    action();
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

/// False if some may have been out of reach.
bool salvage_cards(SQLite::Database& database, std::vector<KeptCard>& cards) {
  // With this, SQLite reads what there is of a file that was cut short.
  database.exec("PRAGMA writable_schema = ON");
  std::set<std::int64_t> ids;
  bool whole = std::ranges::any_of(ways_to_kept_ids, [&](const char* sql) {
    return attempt([&] {
      for (SQLite::Statement rows(database, sql); rows.executeStep();)
        ids.insert(rows.getColumn(0).getInt64());
    });
  });
  Statements statements(database);
  for (const std::int64_t id : ids) {
    const bool read = attempt([&] {
      cards.push_back(kept_card_of(statements.run("SELECT key, standing, body FROM cards WHERE id = ?", id)));
      const auto& shown = statements.run("SELECT packed FROM shown_printings WHERE card = ?", id);
      cards.back().card.printings = format::unpack_printings(shown.getColumn(0));
    });
    whole = whole && read;
  }
  return whole;
}

}  // namespace

KeptCards::KeptCards(fs::path catalogue)
    : catalogue_(std::move(catalogue)), file_(catalogue_.parent_path() / "custom-cards.db") {}

bool KeptCards::exists() const {
  std::error_code ignored;
  return fs::exists(file_, ignored);
}

std::vector<KeptCard> KeptCards::load() const {
  std::vector<KeptCard> cards;
  if (!exists()) return cards;
  try {
    // Writable, so that SQLite can roll back what a kill left half done.
    SQLite::Database database(file_.string(), SQLite::OPEN_READWRITE, kept_wait_ms);
    if (!has_kept_table(database)) return cards;
    SQLite::Statement rows(database, "SELECT key, standing, body, printings FROM kept_cards ORDER BY rowid");
    while (rows.executeStep()) {
      cards.push_back(kept_card_of(rows));
      cards.back().card.printings = format::unpack_printings(rows.getColumn(3));
    }
  } catch (const std::runtime_error& error) {
    throw Error(
        fmt::format("the custom cards in {} cannot be read: {}; put back a copy of the file, or move it "
                    "away to have it made again from the catalogue",
                    file_.string(), error.what()));
  }
  return cards;
}

void KeptCards::save(std::span<const KeptCard> cards) const {
  if (cards.empty()) return;
  try {
    SQLite::Database database(file_.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, kept_wait_ms);
    database.exec("BEGIN IMMEDIATE");
    if (!has_kept_table(database)) {
      database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
                                kept_application_id, kept_version, kept_schema));
    }
    Statements sql(database);
    for (const auto& [card, standing] : cards)
      sql.run(upsert_kept, fold_name(card.name), standing, format::pack(card), format::pack(card.printings));
    database.exec("COMMIT");
  } catch (const std::runtime_error& error) {
    throw Error(fmt::format(
        "cannot keep the custom cards in {}: {}; check the disk's room and the folder's permissions",
        file_.string(), error.what()));
  }
}

bool KeptCards::rescue() const {
  std::error_code ignored;
  if (!fs::exists(catalogue_, ignored)) return true;
  std::vector<KeptCard> cards;
  bool whole = false;
  attempt([&] {
    SQLite::Database database(catalogue_.string());
    whole = salvage_cards(database, cards);
  });
  if (cards.empty()) return whole;
  std::set<std::pair<std::string, CardStanding>> safe;
  for (const KeptCard& kept : load()) safe.emplace(fold_name(kept.card.name), kept.standing);
  std::erase_if(
      cards, [&](const KeptCard& kept) { return safe.contains({fold_name(kept.card.name), kept.standing}); });
  save(cards);
  return whole;
}

void KeptCards::rescue_if_needed() const {
  // Whatever writes the optional tables saves its cards here first.
  bool saved = false;
  if (exists()) {
    attempt([&] {
      SQLite::Database database(catalogue_.string());
      saved = format::has_optional_tables(database);
    });
  }
  if (!saved) std::ignore = rescue();
}

}  // namespace ninthpick
