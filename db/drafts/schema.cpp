#include "db/drafts/schema.hpp"

#include <array>

namespace ninthpick::drafts_db {
namespace {

// A draft's picks are one JSON value: a row for each card would make importing twenty times slower, and
// JSON, unlike a packed form, lets the views expand it in any SQLite. The views are the contract
// (docs/database.md); the tables are private.
constexpr const char* version_1 = R"sql(
CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO meta VALUES ('salt', lower(hex(randomblob(16)))), ('revision', 0);

-- Card names as written. Ids run from 0 without a gap, and no row is ever deleted.
CREATE TABLE name (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);

CREATE TABLE draft (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  cut_id TEXT,
  source TEXT NOT NULL,
  event TEXT,
  kind TEXT NOT NULL,
  pod TEXT,
  seat INTEGER,
  seats INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  players TEXT,               -- ["name", ...]
  contributor TEXT,
  lap INTEGER NOT NULL,
  time_raw TEXT,
  time TEXT,
  time_other TEXT,
  time_guessed INTEGER NOT NULL,
  claim_boosters TEXT,        -- ["OGW", "OGW", "BFZ"]
  claim_cube TEXT,
  claim_authority INTEGER NOT NULL,
  claim_title TEXT,
  boosters TEXT,
  cube TEXT,
  rank TEXT,
  win_rate REAL,
  notes TEXT,
  deck TEXT,                  -- {"main": [[count, "name"], ...], "sideboard": [...]}
  set_name TEXT NOT NULL COLLATE NOCASE,
  picks INTEGER NOT NULL,
  complete INTEGER NOT NULL,
  placed_with TEXT,           -- The catalogue that the set was worked out with; NULL if it needs none.
  settled INTEGER NOT NULL    -- 0 if only other drafts can suggest the set.
);
CREATE INDEX draft_by_set ON draft (set_name, kind, bot);
CREATE INDEX draft_by_cut_id ON draft (cut_id) WHERE cut_id IS NOT NULL;
CREATE INDEX draft_by_placement ON draft (placed_with) WHERE placed_with IS NOT NULL;

CREATE TABLE draft_picks (
  key INTEGER PRIMARY KEY REFERENCES draft,
  picks TEXT NOT NULL,        -- [[pack, pick, [taken, ...], [shown, ...]], ...], as ids of names
  pending TEXT NOT NULL
);

CREATE TABLE removed (id TEXT PRIMARY KEY) WITHOUT ROWID;

-- The drafts that came through a server, and what proves who sent them.
CREATE TABLE upload (id TEXT PRIMARY KEY, token_hash TEXT NOT NULL, time TEXT NOT NULL) WITHOUT ROWID;
CREATE TRIGGER forget_upload AFTER DELETE ON draft BEGIN DELETE FROM upload WHERE id = old.id; END;

-- Results that can be computed again. Any row may be deleted at any time.
CREATE TABLE cache (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, value BLOB NOT NULL);

CREATE VIEW drafts AS
  SELECT id, nullif(set_name, '') AS set_name, cube IS NOT NULL AS is_cube, source, event, kind, pod, seat, bot,
         contributor, lap, time, time_guessed, time_raw, rank, win_rate, picks, complete, notes
  FROM draft;

CREATE VIEW uploads AS SELECT id AS draft_id, time FROM upload;

CREATE VIEW picks AS
  SELECT draft.id AS draft_id, json_extract(pick.value, '$[0]') AS pack, json_extract(pick.value, '$[1]') AS pick,
         name.text AS card, nullif(json_array_length(pick.value, '$[3]'), 0) AS pack_size
  FROM draft JOIN draft_picks USING (key)
  CROSS JOIN json_each(draft_picks.picks) AS pick
  CROSS JOIN json_each(pick.value, '$[2]') AS taken
  CROSS JOIN name ON name.id = taken.value;

CREATE VIEW pack_cards AS
  SELECT draft.id AS draft_id, json_extract(pick.value, '$[0]') AS pack, json_extract(pick.value, '$[1]') AS pick,
         shown.key + 1 AS position, name.text AS card
  FROM draft JOIN draft_picks USING (key)
  CROSS JOIN json_each(draft_picks.picks) AS pick
  CROSS JOIN json_each(pick.value, '$[3]') AS shown
  CROSS JOIN name ON name.id = shown.value;

CREATE VIEW deck_cards AS
  SELECT draft.id AS draft_id, board.key AS board, json_extract(entry.value, '$[1]') AS card,
         json_extract(entry.value, '$[0]') AS copies
  FROM draft CROSS JOIN json_each(draft.deck) AS board CROSS JOIN json_each(board.value) AS entry;
)sql";

constexpr const char* version_2 = R"sql(
-- The user's word on the set stands beside the log's, so that it can be taken back.
ALTER TABLE draft ADD COLUMN given_boosters TEXT;
ALTER TABLE draft ADD COLUMN given_cube TEXT;
UPDATE draft SET given_boosters = claim_boosters, given_cube = claim_cube,
                 claim_boosters = NULL, claim_cube = NULL, claim_authority = 0
  WHERE claim_authority = 4;

-- Version 1 did not record who gave a deck, so each is kept as if it were the user's.
ALTER TABLE draft ADD COLUMN deck_origin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE draft ADD COLUMN deck_time TEXT;
UPDATE draft SET deck_origin = 2 WHERE deck IS NOT NULL;
CREATE TABLE waiting_deck (deck TEXT NOT NULL UNIQUE, event TEXT NOT NULL, time TEXT NOT NULL);

ALTER TABLE draft ADD COLUMN past TEXT;        -- ["name", ...], taken at picks that the draft lacks.
ALTER TABLE draft ADD COLUMN opening INTEGER;  -- The key of its second pack (core/drafts/joining/card_keys.hpp).
ALTER TABLE draft ADD COLUMN stamp INTEGER;    -- A hash of all that figures rest on.
CREATE INDEX draft_by_opening ON draft (opening, source);
CREATE INDEX arena_draft_by_pod ON draft (pod) WHERE source = 'arena';

-- Placing a draft names the cards that it has by Arena's numbers.
UPDATE draft SET placed_with = '' WHERE source = 'arena' AND placed_with IS NULL;

-- The other IDs of a draft that was joined from parts.
CREATE TABLE alias (id TEXT PRIMARY KEY, key INTEGER NOT NULL REFERENCES draft) WITHOUT ROWID;
CREATE INDEX alias_by_key ON alias (key);

-- A removed draft keeps its rows, to be restored. Of an erased one, the table "removed" keeps the IDs.
ALTER TABLE draft ADD COLUMN is_removed INTEGER NOT NULL DEFAULT 0;
DROP INDEX draft_by_set;
CREATE INDEX draft_by_set ON draft (set_name, kind, bot, is_removed);

DROP VIEW drafts;
DROP VIEW uploads;
DROP VIEW picks;
DROP VIEW pack_cards;
DROP VIEW deck_cards;
DROP TRIGGER forget_upload;

-- A joined draft may have come through several uploads.
ALTER TABLE upload RENAME TO upload_by_id;
CREATE TABLE upload (key INTEGER NOT NULL REFERENCES draft, token_hash TEXT NOT NULL, time TEXT NOT NULL);
CREATE INDEX upload_by_key ON upload (key);
INSERT INTO upload SELECT key, token_hash, upload_by_id.time FROM upload_by_id JOIN draft USING (id);
DROP TABLE upload_by_id;

CREATE TRIGGER forget_draft AFTER DELETE ON draft BEGIN
  DELETE FROM draft_picks WHERE key = old.key;
  DELETE FROM upload WHERE key = old.key;
  DELETE FROM alias WHERE key = old.key;
END;

CREATE VIEW drafts AS
  SELECT id, nullif(set_name, '') AS set_name, cube IS NOT NULL AS is_cube, source, event, kind, pod, seat, bot,
         contributor, lap, time, time_guessed, time_raw, rank, win_rate, picks, complete, notes
  FROM draft WHERE NOT is_removed;

CREATE VIEW draft_aliases AS
  SELECT alias.id AS alias, draft.id AS draft_id FROM alias JOIN draft USING (key) WHERE NOT is_removed;

CREATE VIEW uploads AS
  SELECT id AS draft_id, min(upload.time) AS time FROM upload JOIN draft USING (key) WHERE NOT is_removed
  GROUP BY id;

CREATE VIEW picks AS
  SELECT draft.id AS draft_id, json_extract(pick.value, '$[0]') AS pack, json_extract(pick.value, '$[1]') AS pick,
         name.text AS card, nullif(json_array_length(pick.value, '$[3]'), 0) AS pack_size
  FROM draft JOIN draft_picks USING (key)
  CROSS JOIN json_each(draft_picks.picks) AS pick
  CROSS JOIN json_each(pick.value, '$[2]') AS taken
  CROSS JOIN name ON name.id = taken.value
  WHERE NOT is_removed;

CREATE VIEW pack_cards AS
  SELECT draft.id AS draft_id, json_extract(pick.value, '$[0]') AS pack, json_extract(pick.value, '$[1]') AS pick,
         shown.key + 1 AS position, name.text AS card
  FROM draft JOIN draft_picks USING (key)
  CROSS JOIN json_each(draft_picks.picks) AS pick
  CROSS JOIN json_each(pick.value, '$[3]') AS shown
  CROSS JOIN name ON name.id = shown.value
  WHERE NOT is_removed;

CREATE VIEW deck_cards AS
  SELECT draft.id AS draft_id, board.key AS board, json_extract(entry.value, '$[1]') AS card,
         json_extract(entry.value, '$[0]') AS copies
  FROM draft CROSS JOIN json_each(draft.deck) AS board CROSS JOIN json_each(board.value) AS entry
  WHERE NOT is_removed;

-- Results that can be computed again (engine/cache.hpp). Any row may be deleted at any time.
DROP TABLE cache;
CREATE TABLE cache (key TEXT PRIMARY KEY, value BLOB NOT NULL);
)sql";

}  // namespace

std::span<const char* const> migrations() {
  static constexpr std::array scripts{version_1, version_2};
  return scripts;
}

}  // namespace ninthpick::drafts_db
