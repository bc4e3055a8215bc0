// What `--notes` was given: a file, which replaces a draft's notes, or text, which adds to them.
#pragma once

#include <string>

namespace ninthpick {

struct GivenNotes {
  std::string text;
  std::string path;  ///< Empty for text.

  /// "" clears the notes.
  [[nodiscard]] bool replaces() const { return !path.empty() || text.empty(); }
};

/// Throws for an empty file, and for text that looks like the path of a file, since notes get published.
[[nodiscard]] GivenNotes read_notes_argument(const std::string& argument);

}  // namespace ninthpick
