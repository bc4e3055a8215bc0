// The catalogue's file. A card is one row, packed with its printings already in order, so that a lookup is
// two index probes. The file is a cache: it has no migrations, and one of another format is built afresh.
// Since that costs a download, the format grows by optional tables, which a file may lack.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card.hpp"

namespace SQLite {
class Column;
class Database;
}  // namespace SQLite

namespace ninthpick::catalogue_format {

inline constexpr int application_id = 0x39706b63;  // "9pkc"
inline constexpr int version = 1;

/// Of cards of equal standing that answer to a name, the one with the first kind of name is meant.
enum class NameKind : std::uint8_t { whole, face, alias };

void create_tables(SQLite::Database& database);
[[nodiscard]] bool has_optional_tables(SQLite::Database& database);
/// Empty ones, in `schema_name`: "main", or "temp" for a file that is only read.
void create_optional_tables(SQLite::Database& database, std::string_view schema_name);
/// Throws Error, with the cause alone, unless this is a catalogue in today's format.
void check_header(SQLite::Database& database);
/// A hash of everything in the tables.
[[nodiscard]] std::string content_hash(SQLite::Database& database);

struct Blob {
  std::string bytes;
};

/// All but the printings. KeptCards stores these bytes for good, so they must always stay readable.
[[nodiscard]] Blob pack(const Card& card);
[[nodiscard]] Blob pack(const std::vector<Printing>& printings);
/// These throw Error if the bytes are damaged.
[[nodiscard]] Card unpack_card(const SQLite::Column& column);
[[nodiscard]] std::vector<Printing> unpack_printings(const SQLite::Column& column);

}  // namespace ninthpick::catalogue_format
