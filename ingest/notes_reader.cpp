#include "ingest/notes_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/input/byte_stream.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {
namespace {

using Place = std::pair<int, int>;

/// What follows a colon at the start of `text`. Japanese keyboards type a wide one.
std::optional<std::string_view> after_colon(std::string_view text) {
  text = trim(text);
  for (const std::string_view colon : {":", "："}) {
    if (text.starts_with(colon)) return trim(text.substr(colon.size()));
  }
  return std::nullopt;
}

/// Takes "p12", or that number after `word`, from the start of `text`.
std::optional<int> take_number(std::string_view& text, std::string_view word) {
  const bool spelt = equal_ignoring_case(text.substr(0, word.size()), word);
  if (!spelt && !text.starts_with('p') && !text.starts_with('P')) return std::nullopt;
  const std::string_view rest = spelt ? trim(text.substr(word.size())) : text.substr(1);
  const std::size_t end = std::min(rest.find_first_not_of("0123456789"), rest.size());
  if (end == 0) return std::nullopt;
  text = trim(rest.substr(end));
  return parse_int(rest.substr(0, end)).value_or(0);
}

/// Why the draft cannot have a note there; empty if it can.
std::string lack_of(const Draft& draft, Place place) {
  Place last;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      last = {pick.pack, pick.number};
      if (last == place) return {};
    }
  }
  return fmt::format(
      "the draft has no such pick{}; correct the numbers, which \"ninthpick drafts show\" lists",
      last.first > 0 ? fmt::format(" (its last is p{}p{})", last.first, last.second) : "");
}

class NotesParser {
 public:
  explicit NotesParser(const Draft& draft) : draft_(&draft) {}

  /// Returns what is wrong with the line, or nothing. A faulty line is kept in the introduction.
  std::string read(std::string_view line) {
    constexpr std::string_view deck_word = "deck";
    line = trim(line);
    if (equal_ignoring_case(line.substr(0, deck_word.size()), deck_word)) {
      if (const auto text = after_colon(line.substr(deck_word.size()))) return add(notes_.deck, *text);
    }
    std::string_view rest = line;
    const auto pack = take_number(rest, "pack");
    if (pack && rest.starts_with(',')) rest = trim(rest.substr(1));
    const auto number = take_number(rest, "pick");
    const auto text = after_colon(rest);
    // "Pack 2 went badly" is a sentence.
    if (!pack || (!is_digit(line[1]) && !(number && text))) return add(*current_, line);
    std::string fault = "a note starts with its pack, its pick and a colon; write it as \"p1p3: text\"";
    if (number && text) {
      fault = lack_of(*draft_, {*pack, *number});
      if (fault.empty()) return add(notes_.picks[{*pack, *number}], *text);
    }
    add(notes_.intro, line);
    return fault;
  }

  [[nodiscard]] DraftNotes notes() const {
    DraftNotes notes{.intro = std::string(trim(notes_.intro)), .deck = std::string(trim(notes_.deck))};
    for (const auto& [place, text] : notes_.picks) {
      if (!trim(text).empty()) notes.picks[place] = trim(text);
    }
    return notes;
  }

 private:
  std::string add(std::string& note, std::string_view line) {
    current_ = &note;
    note.append(line).push_back('\n');
    return {};
  }

  const Draft* draft_;
  DraftNotes notes_;
  std::string* current_ = &notes_.intro;
};

struct ParsedNotes {
  DraftNotes notes;
  std::vector<Problem> faults;
};

ParsedNotes parse_notes(std::string_view text, const std::string& path, const Draft& draft) {
  NotesParser parser(draft);
  std::vector<Problem> faults;
  LineReader lines(text, path);
  while (const auto line = lines.next()) {
    if (const std::string fault = parser.read(line->text); !fault.empty())
      faults.push_back({path, line->number, fmt::format("{}: {}", excerpt(trim(line->text)), fault)});
  }
  return {parser.notes(), std::move(faults)};
}

}  // namespace

DraftNotes stored_notes(const Draft& draft) {
  return parse_notes(draft.notes, "the notes of draft " + draft.id, draft).notes;
}

std::vector<Problem> faults_in_notes(const Draft& draft, const std::string& path) {
  return parse_notes(draft.notes, path, draft).faults;
}

std::string read_notes_text(const std::string& path) {
  std::string text = decode_text(open_file(path)->read_all(limits::line_bytes, "notes"));
  if (text.find('\0') != std::string::npos)
    throw InputError(path, 0, "is not text; save the notes as plain text, with lines like \"p1p3: text\"");
  return text;
}

DraftNotes read_notes_file(const std::string& path, const Draft& draft) {
  auto [notes, faults] = parse_notes(read_notes_text(path), path, draft);
  if (!faults.empty()) throw InputError(path, faults.front().line, faults.front().reason);
  DraftNotes stored = stored_notes(draft);
  if (notes.intro.empty()) notes.intro = stored.intro;
  if (notes.deck.empty()) notes.deck = stored.deck;
  notes.picks.merge(stored.picks);
  return std::move(notes);
}

}  // namespace ninthpick
