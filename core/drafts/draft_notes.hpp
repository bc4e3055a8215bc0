// What an author says of a draft: of the whole, of single picks, and of the deck. In the text, "p1p3:",
// "Pack 1 pick 3:" or "1パック目3手目：" starts the note of a pick and "deck:" that of the deck, and each
// runs until the next. What comes before the first is about the whole draft.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ninthpick {

/// Each text is plain, and may have several lines.
struct DraftNotes {
  std::string intro;
  std::map<std::pair<int, int>, std::string> picks;  ///< By pack and pick.
  std::string deck;

  bool operator==(const DraftNotes&) const = default;
};

struct NoteLine {
  enum class Kind : std::uint8_t {
    text,
    pick,
    deck,
    faulty  ///< It starts like a pick's note, but is none.
  };

  Kind kind = Kind::text;
  std::pair<int, int> place;  ///< Of a pick.
  std::string_view text;      ///< Without its label.
};

[[nodiscard]] NoteLine read_note_line(std::string_view line);

/// `notes` and whatever `more` says besides, each part under its own label.
[[nodiscard]] std::string with_notes(std::string_view notes, std::string_view more);

/// The parts of `notes` that `others` lacks, as written.
[[nodiscard]] std::vector<std::string> notes_missing_from(std::string_view others, std::string_view notes);

}  // namespace ninthpick
