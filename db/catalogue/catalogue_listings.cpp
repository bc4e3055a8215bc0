#include "db/catalogue/catalogue_listings.hpp"

#include <SQLiteCpp/SQLiteCpp.h>

#include <algorithm>

#include "core/cards/card_sink.hpp"
#include "db/catalogue/catalogue_format.hpp"

namespace ninthpick {
namespace {

static_assert(static_cast<int>(CardStanding::novelty) == 1 && static_cast<int>(CardStanding::listed) == 4);
static_assert(static_cast<int>(catalogue_format::NameKind::whole) == 0 &&
              static_cast<int>(catalogue_format::NameKind::alias) == 2);

constexpr const char* touch_listed_cards =
    "INSERT OR IGNORE INTO touched SELECT key FROM cards WHERE id IN (SELECT card FROM listings)";

constexpr const char* forget_outlines = R"(
  DELETE FROM cards WHERE id < 0;
  DELETE FROM shown_printings WHERE card < 0;
  DELETE FROM names WHERE card < 0)";

// Drafts may have been stored under the list's name for a card that richer data calls otherwise.
constexpr const char* keep_listed_names = R"(
  INSERT OR IGNORE INTO names
  SELECT listings.key, standing, 2, cards.id
  FROM listings JOIN arena_ids USING (id) JOIN cards ON cards.id = arena_ids.card
  WHERE standing <= 1 AND cards.name NOT GLOB 'A-*'
    AND NOT EXISTS (SELECT 1 FROM names WHERE names.key = listings.key)
    AND EXISTS (SELECT 1 FROM printings WHERE printings.card = cards.id
                AND printings.set_code = listings.set_code))";

// A rebalanced card that is not known is better served by its original than by an outline. Zero marks a row
// that needs one.
constexpr const char* find_listed_cards = R"(
  UPDATE listings SET card = iif(
    EXISTS (SELECT 1 FROM arena_ids JOIN cards ON cards.id = arena_ids.card
            WHERE arena_ids.id = listings.id AND standing <= 1),
    NULL,
    coalesce((SELECT names.card FROM names WHERE names.key = listings.key ORDER BY standing, kind, 1),
             (SELECT names.card FROM names WHERE listings.name GLOB 'A-*' AND names.key = substr(listings.key, 3)
              ORDER BY standing, kind, 1),
             0)))";

constexpr const char* make_outlines = R"(
  INSERT INTO cards SELECT -min(id), key, 4, name, body FROM listings WHERE card = 0 GROUP BY key;
  INSERT INTO names SELECT key, 4, 0, id FROM cards WHERE id < 0;
  UPDATE listings SET card = (SELECT cards.id FROM cards WHERE cards.key = listings.key AND standing = 4)
  WHERE card = 0)";

// Rows outside the boosters are back faces, promos and the like, unless the set has no others.
constexpr const char* fill_listed_sets = R"(
  UPDATE listings SET in_set = in_booster OR set_code NOT IN (SELECT set_code FROM listings WHERE in_booster);
  INSERT OR IGNORE INTO sets
  SELECT DISTINCT set_code, set_code, '', '', '' FROM listings WHERE card NOT NULL AND set_code <> '')";

}  // namespace

void settle_listings(SQLite::Database& database) {
  if (database.execAndGet("SELECT EXISTS (SELECT 1 FROM listings)").getInt() == 0) return;
  for (const char* sql : {touch_listed_cards, forget_outlines, keep_listed_names, find_listed_cards,
                          make_outlines, fill_listed_sets, touch_listed_cards}) {
    database.exec(sql);
  }
}

void add_listed_printings(std::vector<Printing>& printings, std::span<const Printing> listed) {
  for (const Printing& row : listed) {
    const auto first = std::ranges::find(printings, row.set, &Printing::set);
    const auto has_id = [&](const Printing& printing) {
      return printing.set == row.set && printing.arena_id;
    };
    if (first == printings.end()) {
      printings.push_back(row);
    } else if (std::ranges::none_of(printings, has_id)) {
      first->arena_id = row.arena_id;
    }
  }
}

}  // namespace ninthpick
