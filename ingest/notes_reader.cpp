#include "ingest/notes_reader.hpp"

#include <fmt/core.h>

#include "core/support/error.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/input/byte_stream.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {
namespace {

using Place = std::pair<int, int>;

/// Why the draft cannot have a note there, if it cannot.
std::optional<Problem> lack_of(const Draft& draft, Place place) {
  Place last;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      last = {pick.pack, pick.number};
      if (last == place) return {};
    }
  }
  return Problem{.reason = fmt::format(
                     "the draft has no such pick{}; correct the numbers",
                     last.first > 0 ? fmt::format(" (its last is p{}p{})", last.first, last.second) : ""),
                 .kind = kinds::no_such_pick};
}

class NotesParser {
 public:
  explicit NotesParser(const Draft& draft) : draft_(&draft) {}

  /// Returns what is wrong with the line, or nothing. A faulty line is kept in the introduction.
  std::optional<Problem> read(std::string_view line) {
    const NoteLine read = read_note_line(line);
    if (read.kind == NoteLine::Kind::text) return add(*current_, read.text);
    if (read.kind == NoteLine::Kind::deck) return add(notes_.deck, read.text);
    std::optional fault =
        Problem{.reason = "a note starts with its pack, its pick and a colon; write it as \"p1p3: text\""};
    if (read.kind == NoteLine::Kind::pick) {
      fault = lack_of(*draft_, read.place);
      if (!fault) return add(notes_.picks[read.place], read.text);
    }
    add(notes_.intro, trim(line));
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
  std::nullopt_t add(std::string& note, std::string_view line) {
    current_ = &note;
    note.append(line).push_back('\n');
    return std::nullopt;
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
    if (const auto fault = parser.read(line->text))
      faults.push_back({path, line->number, excerpt(trim(line->text)) + ": " + fault->reason, fault->kind});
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
  // Notes are joined line by line.
  std::string lines;
  for (LineReader reader(text, path); const auto line = reader.next();)
    lines.append(line->text).append(line->ended ? "\n" : "");
  return lines;
}

DraftNotes read_notes_file(const std::string& path, const Draft& draft) {
  auto [notes, faults] = parse_notes(read_notes_text(path), path, draft);
  if (!faults.empty()) throw InputError(faults.front());
  DraftNotes stored = stored_notes(draft);
  if (notes.intro.empty()) notes.intro = stored.intro;
  if (notes.deck.empty()) notes.deck = stored.deck;
  notes.picks.merge(stored.picks);
  return std::move(notes);
}

}  // namespace ninthpick
