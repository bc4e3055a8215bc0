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

/// Takes "p12" from the start of `text`.
std::optional<int> take_number(std::string_view& text) {
  if (text.size() < 2 || (text[0] != 'p' && text[0] != 'P') || !is_digit(text[1])) return std::nullopt;
  const std::size_t end = std::min(text.find_first_not_of("0123456789", 1), text.size());
  const int number = parse_int(text.substr(1, end - 1)).value_or(0);
  text = trim(text.substr(end));
  return number;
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
    const auto pack = take_number(rest);
    if (!pack) return add(*current_, line);
    const auto number = take_number(rest);
    const auto text = after_colon(rest);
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

void append_new(std::string& note, const std::string& more) {
  if (more.empty() || more == note) return;
  note += note.empty() ? more : "\n\n" + more;
}

}  // namespace

DraftNotes stored_notes(const Draft& draft) {
  NotesParser parser(draft);
  LineReader lines(draft.notes, "the notes of draft " + draft.id);
  while (const auto line = lines.next()) parser.read(line->text);
  return parser.notes();
}

DraftNotes read_notes_file(const std::string& path, const Draft& draft) {
  const std::string text = decode_text(open_file(path)->read_all(limits::line_bytes, "notes"));
  if (text.find('\0') != std::string::npos)
    throw InputError(path, 0, "is not text; save the notes as plain text, with lines like \"p1p3: text\"");
  NotesParser parser(draft);
  LineReader lines(text, path);
  while (const auto line = lines.next()) {
    if (const std::string fault = parser.read(line->text); !fault.empty())
      throw InputError(path, line->number, fmt::format("{}: {}", excerpt(trim(line->text)), fault));
  }
  DraftNotes notes = stored_notes(draft);
  const DraftNotes added = parser.notes();
  append_new(notes.intro, added.intro);
  append_new(notes.deck, added.deck);
  for (const auto& [place, note] : added.picks) append_new(notes.picks[place], note);
  return notes;
}

}  // namespace ninthpick
