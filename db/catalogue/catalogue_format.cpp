#include "db/catalogue/catalogue_format.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include <array>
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
  -- `card` and `in_set` are derived: see db/catalogue_listings.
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

constexpr std::array face_texts{&CardFace::name,    &CardFace::mana_cost, &CardFace::type_line,
                                &CardFace::text,    &CardFace::power,     &CardFace::toughness,
                                &CardFace::loyalty, &CardFace::name_ja,   &CardFace::type_line_ja,
                                &CardFace::text_ja};
constexpr std::array printing_texts{&Printing::set, &Printing::number, &Printing::scryfall_id,
                                    &Printing::scryfall_id_ja};

/// Seven bits to a byte, lowest first; the top bit says that more follow.
void put(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>(number | 0x80U);
  bytes += static_cast<char>(number);
}

void put(std::string& bytes, std::string_view text) {
  put(bytes, text.size());
  bytes += text;
}

void put_id(std::string& bytes, std::optional<int> id) {
  put(bytes, id ? std::uint64_t{static_cast<std::uint32_t>(*id)} + 1 : 0);
}

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return value;
    }
    fail();
  }

  std::size_t up_to(std::size_t most) {
    const std::uint64_t value = number();
    if (value > most) fail();
    return value;
  }

  /// Of things that take at least a byte each.
  std::size_t count() {
    const std::uint64_t value = number();
    if (value > rest_.size()) fail();
    return value;
  }

  std::string_view text() {
    const std::size_t size = count();
    const std::string_view value = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return value;
  }

  [[nodiscard]] bool at_end() const { return rest_.empty(); }

  Colors colors() { return Colors::from_bits(static_cast<unsigned>(number())); }

  std::optional<int> id() {
    const std::uint64_t value = number();
    return value == 0 ? std::nullopt : std::optional(static_cast<int>(value - 1));
  }

 private:
  [[noreturn]] static void fail() { throw Error("a card's record is damaged"); }

  std::string_view rest_;
};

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
  std::string row;
  for (const char* table : {"sets", "cards", "shown_printings", "printings", "names", "arena_ids", "uuids",
                            "odds", "printed_names", "blank_images", "listings"}) {
    SQLite::Statement rows(database, fmt::format("SELECT * FROM {} NOT INDEXED", table));
    while (rows.executeStep()) {
      row = table;
      for (int i = 0; i < rows.getColumnCount(); ++i) {
        const SQLite::Column column = rows.getColumn(i);
        if (column.isInteger() || column.isFloat()) {
          put(row, std::bit_cast<std::uint64_t>(column.getDouble()));
        } else {
          put(row, bytes_of(column));
        }
      }
      hash.add(row);
    }
  }
  return hash.finish();
}

std::string_view bytes_of(const SQLite::Column& column) {
  const auto* bytes = static_cast<const char*>(column.getBlob());
  return {bytes, static_cast<std::size_t>(column.getBytes())};
}

std::string pack(const Card& card) {
  std::string bytes;
  put(bytes, card.name);
  put(bytes, card.name_ja);
  put(bytes, card.layout);
  put(bytes, std::bit_cast<std::uint64_t>(card.mana_value));
  put(bytes, card.colors.bits());
  put(bytes, card.color_identity.bits());
  put(bytes, card.faces.size());
  for (const CardFace& face : card.faces) {
    for (const auto field : face_texts) put(bytes, face.*field);
    put(bytes, face.colors.bits());
  }
  if (card.outline) put(bytes, 1);
  return bytes;
}

std::string pack(std::span<const Printing> printings) {
  std::string bytes;
  put(bytes, printings.size());
  for (const Printing& printing : printings) {
    for (const auto field : printing_texts) put(bytes, printing.*field);
    put(bytes, static_cast<std::uint64_t>(printing.rarity));
    put_id(bytes, printing.arena_id);
    put_id(bytes, printing.mtgo_id);
  }
  // The few printings that rename their card follow, each with its place.
  for (std::size_t i = 0; i < printings.size(); ++i) {
    for (const std::string& name : printings[i].printed_names) {
      put(bytes, i);
      put(bytes, name);
    }
  }
  return bytes;
}

Card unpack_card(std::string_view bytes) {
  Unpacker in(bytes);
  Card card;
  card.name = in.text();
  card.name_ja = in.text();
  card.layout = in.text();
  card.mana_value = std::bit_cast<double>(in.number());
  card.colors = in.colors();
  card.color_identity = in.colors();
  card.faces.resize(in.count());
  for (CardFace& face : card.faces) {
    for (const auto field : face_texts) face.*field = in.text();
    face.colors = in.colors();
  }
  card.outline = !in.at_end() && in.number() != 0;
  return card;
}

std::vector<Printing> unpack_printings(std::string_view bytes) {
  Unpacker in(bytes);
  std::vector<Printing> printings(in.count());
  for (Printing& printing : printings) {
    for (const auto field : printing_texts) printing.*field = in.text();
    printing.rarity = static_cast<Rarity>(in.up_to(static_cast<std::size_t>(Rarity::special)));
    printing.arena_id = in.id();
    printing.mtgo_id = in.id();
  }
  while (!printings.empty() && !in.at_end()) {
    Printing& printing = printings[in.up_to(printings.size() - 1)];
    printing.printed_names.emplace_back(in.text());
  }
  return printings;
}

}  // namespace ninthpick::catalogue_format
