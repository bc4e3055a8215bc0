// What `--notes` was given: a file, which replaces a draft's notes, or text, which adds to them. "" clears
// them.
#pragma once

#include "engine/drafts/edit.hpp"

namespace ninthpick {

/// Throws for an empty file, and for text that looks like the path of a file, since notes get published.
[[nodiscard]] GivenNotes read_notes_argument(const std::string& argument);

}  // namespace ninthpick
