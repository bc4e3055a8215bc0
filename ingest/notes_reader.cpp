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

std::optional<Problem> fault_of(const NoteLine& line, const Draft& draft) {
  if (line.kind == NoteLine::Kind::faulty)
    return Problem{.reason = "a note starts with its pack, its pick and a colon; write it as \"p1p3: text\""};
  if (line.kind != NoteLine::Kind::pick) return {};
  std::pair<int, int> last;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      last = {pick.pack, pick.number};
      if (last == line.place) return {};
    }
  }
  return Problem{.reason = fmt::format(
                     "the draft has no such pick{}; correct the numbers",
                     last.first > 0 ? fmt::format(" (its last is p{}p{})", last.first, last.second) : ""),
                 .kind = kinds::no_such_pick};
}

struct ParsedNotes {
  DraftNotes notes;
  std::vector<Problem> faults;
};

/// A faulty line is kept in the introduction.
ParsedNotes parse_notes(std::string_view text, const std::string& path, const Draft& draft) {
  ParsedNotes parsed;
  DraftNotes& notes = parsed.notes;
  std::string* note = &notes.intro;
  LineReader lines(text, path);
  while (const auto line = lines.next()) {
    const NoteLine read = read_note_line(line->text);
    const std::string_view whole = trim(line->text);
    const std::optional<Problem> fault = fault_of(read, draft);
    if (fault) {
      parsed.faults.push_back({path, line->number, excerpt(whole) + ": " + fault->reason, fault->kind});
      note = &notes.intro;
    } else if (read.kind != NoteLine::Kind::text) {
      note = read.kind == NoteLine::Kind::deck ? &notes.deck : &notes.picks[read.place];
    }
    note->append(fault ? whole : read.text).push_back('\n');
  }
  for (std::string* each : {&notes.intro, &notes.deck}) *each = std::string(trim(*each));
  for (auto& [place, each] : notes.picks) each = std::string(trim(each));
  std::erase_if(notes.picks, [](const auto& pick) { return pick.second.empty(); });
  return parsed;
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
