#include "analysis/sets/set_table_bytes.hpp"

#include "core/support/byte_archive.hpp"

namespace ninthpick {
namespace {

/// Raise it whenever a field or a way of counting changes.
constexpr int bytes_version = 4;

template <class Archive, class Table>
void visit_heading(Archive& archive, Table& table) {
  archive(table.set.boosters, table.set.cube, table.title, table.drafts, table.picks, table.sources,
          table.wheels.lap, table.wheels.left_out, table.odds, table.has_catalogue, table.unknown_cards,
          table.part_time_cards);
}

template <class Archive, class Row>
void visit_row(Archive& archive, Row& row) {
  archive(row.card.name, row.card.printed_name, row.rarity, row.counts, row.expected_copies, row.score,
          row.thin);
}

}  // namespace

std::string set_table_to_bytes(const SetTable& table) {
  ByteWriter write;
  write(bytes_version, table.rows.size());
  visit_heading(write, table);
  for (const CardRow& row : table.rows) visit_row(write, row);
  return write.finish();
}

std::optional<SetTable> set_table_from_bytes(std::string_view bytes, const CardLookup& cards) {
  ByteReader read(bytes);
  int version = 0;
  std::size_t rows = 0;
  read(version, rows);
  if (version != bytes_version || rows > bytes.size()) return std::nullopt;
  SetTable table;
  visit_heading(read, table);
  table.rows.resize(rows);
  for (CardRow& row : table.rows) {
    visit_row(read, row);
    if (auto card = cards.find(row.card.name_in(Language::english))) row.card = std::move(*card);
  }
  return read.fitted() ? std::optional(std::move(table)) : std::nullopt;
}

}  // namespace ninthpick
