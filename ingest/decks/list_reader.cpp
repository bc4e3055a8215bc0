#include "ingest/decks/list_reader.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/decks/dek_reader.hpp"
#include "ingest/input/text.hpp"
#include "ingest/name_fault.hpp"
#include "ingest/printing_suffix.hpp"

namespace ninthpick {
namespace {

using Record = std::vector<std::string>;

void add(CardList& list, std::string_view name, std::size_t line) {
  name = trim(name);
  if (name.empty() || name_fault(name))
    throw InputError(list.path, line, "no card is named here; write one name on each line");
  list.cards.push_back({std::string(name), line});
}

/// Adds a line's fields, carrying on the last one if its quotes are open, and says whether they still are.
bool add_fields(Record& record, std::string_view line, bool quoted) {
  if (!quoted) record.assign(1, {});
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string_view rest = line.substr(i);
    if (quoted && rest.starts_with("\"\"")) {
      record.back() += line[i++];
    } else if (rest.front() == '"' && (quoted || record.back().empty())) {
      quoted = !quoted;
    } else if (rest.front() == ',' && !quoted) {
      record.emplace_back();
    } else {
      record.back() += rest.front();
    }
  }
  return quoted;
}

/// Past the end if the header has none of the titles.
std::size_t column(const Record& header, std::initializer_list<std::string_view> titles) {
  const auto found = std::ranges::find_if(header, [&](const std::string& title) {
    return std::ranges::count(titles, to_lower(trim(title))) > 0;
  });
  return found == header.end() ? std::string::npos : static_cast<std::size_t>(found - header.begin());
}

/// False if the text has no header with a column of names.
bool read_csv(std::string_view text, CardList& list) {
  LineReader lines(text, list.path);
  Record header;
  if (const auto first = lines.next()) add_fields(header, first->text, false);
  const std::size_t name = column(header, {"name", "card name", "card"});
  if (name == std::string::npos) return false;
  const std::size_t maybe = column(header, {"maybeboard"});
  const std::size_t board = column(header, {"board"});

  Record record;
  const auto field = [&](std::size_t index) { return index < record.size() ? trim(record[index]) : ""; };
  bool quoted = false;
  std::size_t start = 0;
  while (const auto line = lines.next()) {
    if (!quoted) start = line->number;
    quoted = add_fields(record, line->text, quoted);
    if (quoted || field(name).empty() || equal_ignoring_case(field(maybe), "true")) continue;
    if (field(board).empty() || to_lower(field(board)).starts_with("main")) add(list, field(name), start);
  }
  if (quoted)
    throw InputError(list.path, start, "a quote opens here and never closes; export the list again");
  return true;
}

/// For a heading, whether what follows it is in the cube.
std::optional<bool> read_heading(const std::string& text) {
  static const RE2 outside(
      R"((?i)(?://|#|\[)?\s*(?:(?:maybe|side) ?board|about|metadata|settings|customcards|layouts)\]?\s*:?\s*(?:\(?\d+\)?)?)");
  static const RE2 inside(
      R"((?i)(?://|#)?\s*(?:deck|commander|main ?(?:deck|board)?)\s*:?\s*(?:\(?\d+\)?)?|\[[\pL\d][^\[\]"]*\])");
  if (RE2::FullMatch(text, outside)) return false;
  return RE2::FullMatch(text, inside) ? std::optional(true) : std::nullopt;
}

void read_lines(std::string_view text, CardList& list) {
  // A count has at most three digits, since a name can start with a year. XMage puts the printing first,
  // and Forge after a bar.
  static const RE2 entry(
      R"((?:(\d{1,3})\s*[xX×]?\s+)?(?:\[\w+:\w+\]\s*)?(.*?)(?:\s*\|.*|\s+#.*|\s+\[\w+\])?)");
  LineReader lines(text, list.path);
  bool inside = true;
  while (const auto line = lines.next()) {
    const std::string words(trim(line->text));
    if (const auto heading = read_heading(words)) {
      inside = *heading;
    } else if (inside && !words.empty() && !words.starts_with('#') && !words.starts_with("//") &&
               !words.starts_with("SB:")) {
      std::string count;
      std::string name;
      RE2::FullMatch(words, entry, &count, &name);
      if (parse_int(count) != 0) add(list, without_printing(name), line->number);
    }
  }
}

}  // namespace

CardList read_card_list(ByteStream& file) {
  const std::string text = decode_text(file.read_all(limits::text_file_bytes, "a card list"));
  CardList list{.path = file.name()};
  if (trim(text).starts_with('{')) {
    throw InputError(list.path, 1, "is JSON, not a card list; export the cube as text or CSV");
  }
  if (trim(text).starts_with('<')) {
    for (const DekEntry& entry : read_dek(text, list.path)) {
      if (!entry.sideboard) add(list, entry.name, entry.line);
    }
  } else if (!read_csv(text, list)) {
    read_lines(text, list);
  }
  if (list.cards.empty()) throw InputError(list.path, 0, "lists no cards; write one name on each line");
  return list;
}

}  // namespace ninthpick
