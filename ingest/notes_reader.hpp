// An author's notes. "p1p3: text" starts the note of a pick and "deck: text" that of the deck, and each runs
// until the next. What comes before the first is about the whole draft.
#pragma once

#include <string>

#include "core/draft.hpp"
#include "core/draft_notes.hpp"

namespace ninthpick {

/// Draft::notes, which may be any text. A line that names no pick of the draft goes with the introduction.
[[nodiscard]] DraftNotes stored_notes(const Draft& draft);

/// The stored notes, then those of the file that differ. Throws InputError at a line that starts like a
/// pick's note but is none, or names a pick that the draft lacks.
[[nodiscard]] DraftNotes read_notes_file(const std::string& path, const Draft& draft);

}  // namespace ninthpick
