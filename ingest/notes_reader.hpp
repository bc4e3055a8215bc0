// An author's notes (core/drafts/draft_notes.hpp), read from a file and checked against their draft.
#pragma once

#include <string>
#include <vector>

#include "core/drafts/draft.hpp"
#include "core/drafts/draft_notes.hpp"
#include "core/support/error.hpp"

namespace ninthpick {

/// Draft::notes, which may be any text. A line that names no pick of the draft goes with the introduction.
[[nodiscard]] DraftNotes stored_notes(const Draft& draft);

/// The lines of Draft::notes that start like a pick's note but are none, or name a pick that the draft lacks.
/// `path` is where they came from.
[[nodiscard]] std::vector<Problem> faults_in_notes(const Draft& draft, const std::string& path);

/// Throws InputError unless the file is text.
[[nodiscard]] std::string read_notes_text(const std::string& path);
/// The file's notes, and the stored ones where it has none. Throws InputError at its first faulty line.
[[nodiscard]] DraftNotes read_notes_file(const std::string& path, const Draft& draft);

}  // namespace ninthpick
