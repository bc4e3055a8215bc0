#include "ingest/decks/deck_reader.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/boards.hpp"
#include "ingest/decks/listed_names.hpp"
#include "ingest/decks/sheet_rows.hpp"
#include "ingest/decks/xml_list.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {
namespace {

/// What people give in a list's place, by its first bytes.
void refuse_other_formats(const std::string& bytes, const std::string& path) {
  const auto refuse = [&](std::string_view what, std::string_view remedy) {
    throw InputError(path, 0, fmt::format("is {}, not a list of cards; {}", what, remedy));
  };
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    refuse("a workbook, a document or an archive", "save the list as CSV or as plain text");
  if (bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf"))
    refuse("a formatted document", "save it as plain text");
  if (bytes.starts_with("\x1F\x8B")) refuse("a compressed file", "unpack it first");
  if (bytes.starts_with("SQLite format")) refuse("a database", "check the file's name");
}

ListEntries read_entries(ByteStream& file, const CardLookup& cards, ListKind kind) {
  static const RE2 json(R"(^\s*(?:\{|\[\s*[{"]))");
  static const RE2 web_page(R"((?i)^\s*<(?:!doctype html|html))");
  static const RE2 xml(R"(^\s*<[?!\w])");
  static const RE2 draft_log(R"(^\s*Event #:)");
  std::string bytes =
      file.read_all(limits::text_file_bytes, kind == ListKind::deck ? "a deck file" : "a card list");
  refuse_other_formats(bytes, file.name());
  const std::string text = decode_text(std::move(bytes));
  constexpr std::size_t most_lines = 100'000;
  if (std::cmp_greater(std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r')),
                       most_lines)) {
    throw InputError(file.name(), most_lines + 1,
                     fmt::format("this is past the limit of {} lines, where a deck has at most {} cards; "
                                 "check that it is the right file",
                                 with_commas(most_lines), limits::deck_cards),
                     kinds::over_limit);
  }
  ListEntries list{.path = file.name(), .kind = kind};
  for (const auto& [shape, what] :
       {std::pair(&json, "JSON"), {&web_page, "a web page"}, {&draft_log, "a draft's log"}}) {
    if (RE2::PartialMatch(text, *shape))
      throw InputError(list.path, 1,
                       fmt::format("is {}, not a list of cards; export the list as text", what));
  }
  if (RE2::PartialMatch(text, xml)) {
    read_xml_list(text, list);
  } else {
    read_text_list(rows_of_list(text, cards, list), list);
  }
  if (list.entries.empty() && !list.warnings.empty()) {
    const Problem& cause = list.warnings.front();
    throw InputError(list.path, cause.line,
                     fmt::format("lists no cards: {}; export the list again", cause.reason), kinds::no_cards);
  }
  return list;
}

std::vector<DeckEntry> entries_of(const std::vector<DeckLine>& board) {
  std::vector<DeckEntry> entries;
  for (const DeckLine& line : board) {
    const auto same = std::ranges::find(entries, line.name, &DeckEntry::name);
    if (same != entries.end()) {
      same->count += line.count;
    } else if (line.count > 0) {
      entries.push_back({line.name, line.count});
    }
  }
  return entries;
}

}  // namespace

DeckFile read_deck_file(ByteStream& file, const CardLookup& cards, std::span<const std::string> drafted) {
  // Lines with a count of 0 escape the limit on cards.
  constexpr std::size_t most_lines = 8 * limits::deck_cards;
  ListEntries list = read_entries(file, cards, ListKind::deck);
  if (list.entries.size() > most_lines) {
    throw InputError(
        list.path, list.entries[limits::deck_cards].card.line,
        fmt::format("this takes the deck past the limit of {} cards; check that it is the right file",
                    limits::deck_cards),
        kinds::over_limit);
  }
  settle_names(list, cards, drafted);
  DeckFile deck = into_boards(std::move(list));
  if (std::ranges::all_of(deck.main, [](const DeckLine& line) { return line.count == 0; }))
    throw InputError(deck.path, 0, "lists no cards; write lines such as \"2 Shock\"", kinds::no_cards);
  return deck;
}

DeckFile read_cube_file(ByteStream& file, const CardLookup& cards) {
  ListEntries list = read_entries(file, cards, ListKind::cube);
  std::erase_if(list.entries, [](const ListEntry& entry) {
    return entry.card.count == 0 || entry.zone == Zone::sideboard || entry.zone == Zone::companion;
  });
  settle_names(list, cards, {});
  if (list.entries.empty())
    throw InputError(list.path, 0, "lists no cards; write one name on each line", kinds::no_cards);
  DeckFile cube{.path = list.path, .warnings = std::move(list.warnings)};
  for (ListEntry& entry : list.entries) cube.main.push_back(std::move(entry.card));
  return cube;
}

Deck names_and_counts(const DeckFile& file) {
  return {entries_of(file.main), entries_of(file.sideboard)};
}

}  // namespace ninthpick
