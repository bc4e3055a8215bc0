#include "db/catalogue/catalogue_format.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <cereal/cereal.hpp>
#include <cereal/types/vector.hpp>
#include <fmt/core.h>

#include <bit>

#include "core/support/error.hpp"
#include "core/support/sha256.hpp"

namespace ninthpick::catalogue_format {
namespace {

constexpr const char* schema = R"(
  CREATE TABLE about (content_hash TEXT NOT NULL);
  CREATE TABLE sets (
    code TEXT PRIMARY KEY, name TEXT NOT NULL, mtgo_code TEXT NOT NULL, release_date TEXT NOT NULL,
    type TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE cards (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, standing INTEGER NOT NULL, name TEXT NOT NULL,
    body BLOB NOT NULL, UNIQUE (key, standing)
  );
  -- Derived from the printings: those that a lookup gives, best first.
  CREATE TABLE shown_printings (card INTEGER PRIMARY KEY, packed BLOB NOT NULL);
  CREATE TABLE printings (
    card INTEGER, set_code TEXT, number TEXT, rarity INTEGER NOT NULL, scryfall_id TEXT NOT NULL,
    scryfall_id_ja TEXT NOT NULL, arena_id INTEGER, mtgo_id INTEGER, variant INTEGER NOT NULL,
    is_foreign INTEGER NOT NULL, PRIMARY KEY (card, set_code, number)
  ) WITHOUT ROWID;
  CREATE INDEX printings_by_set ON printings (set_code);
  CREATE TABLE names (
    key TEXT, standing INTEGER, kind INTEGER, card INTEGER, PRIMARY KEY (key, standing, kind, card)
  ) WITHOUT ROWID;
  CREATE TABLE arena_ids (id INTEGER, card INTEGER, PRIMARY KEY (id, card)) WITHOUT ROWID;
  CREATE TABLE uuids (uuid TEXT PRIMARY KEY, card INTEGER NOT NULL, rarity INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE odds (
    set_code TEXT, platform INTEGER, uuid TEXT, copies REAL NOT NULL, PRIMARY KEY (set_code, platform, uuid)
  ) WITHOUT ROWID;
  INSERT INTO about VALUES ('');
)";

constexpr const char* optional_schema = R"(
  CREATE TABLE {0}.printed_names (
    card INTEGER, set_code TEXT, number TEXT, names TEXT NOT NULL, PRIMARY KEY (card, set_code, number)
  ) WITHOUT ROWID;
  CREATE TABLE {0}.blank_images (scryfall_id TEXT PRIMARY KEY) WITHOUT ROWID;
  -- `card` and `in_set` are derived: see catalogue_listings.hpp.
  CREATE TABLE {0}.listings (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL, name TEXT NOT NULL, set_code TEXT NOT NULL,
    rarity INTEGER NOT NULL, in_booster INTEGER NOT NULL, body BLOB NOT NULL, card INTEGER, in_set INTEGER
  );
)";
constexpr const char* optional_indexes = R"(
  CREATE INDEX listings_by_set ON listings (set_code, in_booster);
  CREATE INDEX listings_by_card ON listings (card);
  CREATE INDEX kept_cards ON cards (standing) WHERE standing IN (2, 3);
)";

// cereal's own archives have numbers of fixed width, and users' files have these.
struct Packer : cereal::OutputArchive<Packer> {
  Packer() : OutputArchive(this) {}
  std::string bytes;
};

struct Unpacker : cereal::InputArchive<Unpacker> {
  explicit Unpacker(const SQLite::Column& column) : InputArchive(this) {
    const auto* bytes = static_cast<const char*>(column.getBlob());
    rest = {bytes, static_cast<std::size_t>(column.getBytes())};
  }
  std::string_view rest;
};

void require_sound(bool sound) {
  if (!sound) throw Error("a card's record is damaged");
}

/// Seven bits to a byte, lowest first; the top bit says that more follow.
void save(Packer& out, const std::uint64_t& value) {
  std::uint64_t number = value;
  for (; number >= 0x80; number >>= 7U) out.bytes += static_cast<char>(number | 0x80U);
  out.bytes += static_cast<char>(number);
}

void load(Unpacker& in, std::uint64_t& number) {
  number = 0;
  for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
    require_sound(shift < 64 && !in.rest.empty());
    byte = static_cast<unsigned char>(in.rest.front());
    in.rest.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7FU} << shift;
  }
}

template <class Archive, class Size>
void serialize(Archive& archive, cereal::SizeTag<Size>& count) {
  archive(count.size);
  // Whatever is counted takes at least a byte.
  if constexpr (Archive::is_loading::value) require_sound(count.size <= archive.rest.size());
}

void save(Packer& out, const std::string& text) {
  save(out, text.size());
  out.bytes += text;
}

void load(Unpacker& in, std::string& text) {
  std::uint64_t size = 0;
  in(cereal::make_size_tag(size));
  if (size > 0) text = in.rest.substr(0, size);
  in.rest.remove_prefix(size);
}

/// A field that is stored as `number`, and that `from_number` gives back.
template <class Archive, class Field, class FromNumber>
void as_number(Archive& archive, Field& field, std::uint64_t number, FromNumber from_number) {
  archive(number);
  if constexpr (Archive::is_loading::value) field = from_number(number);
}

template <class Archive>
void serialize(Archive& archive, Colors& colors) {
  as_number(archive, colors, colors.bits(),
            [](auto bits) { return Colors::from_bits(static_cast<unsigned>(bits)); });
}

template <class Archive>
void serialize(Archive& archive, std::optional<int>& id) {
  as_number(archive, id, id ? std::uint64_t{static_cast<std::uint32_t>(*id)} + 1 : 0, [](auto number) {
    return number == 0 ? std::nullopt : std::optional(static_cast<int>(number - 1));
  });
}

template <class Archive>
void serialize(Archive& archive, CardFace& face) {
  archive(face.name, face.mana_cost, face.type_line, face.text, face.power, face.toughness, face.loyalty,
          face.name_ja, face.type_line_ja, face.text_ja, face.colors);
}

template <class Archive>
void serialize(Archive& archive, Card& card) {
  archive(card.name, card.name_ja, card.layout);
  as_number(archive, card.mana_value, std::bit_cast<std::uint64_t>(card.mana_value),
            [](auto bits) { return std::bit_cast<double>(bits); });
  archive(card.colors, card.color_identity, card.faces);
}

template <class Archive>
void serialize(Archive& archive, Printing& printing) {
  archive(printing.set, printing.number, printing.scryfall_id, printing.scryfall_id_ja);
  as_number(archive, printing.rarity, static_cast<std::uint64_t>(printing.rarity), [](auto number) {
    require_sound(number <= static_cast<std::uint64_t>(Rarity::special));
    return static_cast<Rarity>(number);
  });
  archive(printing.arena_id, printing.mtgo_id);
}

}  // namespace

void create_tables(SQLite::Database& database) {
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, version));
  database.exec(schema);
  create_optional_tables(database, "main");
}

bool has_optional_tables(SQLite::Database& database) {
  return database.tableExists("listings");
}

void create_optional_tables(SQLite::Database& database, std::string_view schema_name) {
  database.exec(fmt::format(fmt::runtime(optional_schema), schema_name));
  if (schema_name == "main") database.exec(optional_indexes);
}

void check_header(SQLite::Database& database) {
  if (database.execAndGet("PRAGMA application_id").getInt() != application_id) {
    throw Error("it is not a card catalogue");
  }
  const int found = database.execAndGet("PRAGMA user_version").getInt();
  if (found != version)
    throw Error(fmt::format("it is in format {}, and this program reads {}", found, version));
}

std::string content_hash(SQLite::Database& database) {
  Sha256 hash;
  Packer row;
  for (const char* table : {"sets", "cards", "shown_printings", "printings", "names", "arena_ids", "uuids",
                            "odds", "printed_names", "blank_images", "listings"}) {
    SQLite::Statement rows(database, fmt::format("SELECT * FROM {} NOT INDEXED", table));
    while (rows.executeStep()) {
      row.bytes = table;
      for (int i = 0; i < rows.getColumnCount(); ++i) {
        const SQLite::Column column = rows.getColumn(i);
        if (column.isInteger() || column.isFloat()) {
          row(std::bit_cast<std::uint64_t>(column.getDouble()));
        } else {
          row(column.getString());
        }
      }
      hash.add(row.bytes);
    }
  }
  return hash.finish();
}

Blob pack(const Card& card) {
  Packer out;
  out(card);
  if (card.outline) out(std::uint64_t{1});
  return {std::move(out.bytes)};
}

Card unpack_card(const SQLite::Column& column) {
  Unpacker in(column);
  Card card;
  std::uint64_t outline = 0;
  in(card);
  if (!in.rest.empty()) in(outline);
  card.outline = outline != 0;
  return card;
}

Blob pack(const std::vector<Printing>& printings) {
  Packer out;
  out(printings);
  // The few printings that rename their card follow, each with its place.
  for (std::uint64_t place = 0; place < printings.size(); ++place) {
    for (const std::string& name : printings[place].printed_names) out(place, name);
  }
  return {std::move(out.bytes)};
}

std::vector<Printing> unpack_printings(const SQLite::Column& column) {
  Unpacker in(column);
  std::vector<Printing> printings;
  in(printings);
  for (std::uint64_t place = 0; !printings.empty() && !in.rest.empty();) {
    in(place);
    require_sound(place < printings.size());
    in(printings[place].printed_names.emplace_back());
  }
  return printings;
}

}  // namespace ninthpick::catalogue_format
