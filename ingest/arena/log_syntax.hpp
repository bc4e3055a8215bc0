// What one line of Arena's log says. Messages are told by their members, not by their names, which change
// with the client; and replies have no name on their line.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ninthpick::arena {

using Ids = std::vector<int>;

/// Counted from 1, whatever the message counts from.
struct Place {
  int pack = 1;
  int number = 1;

  auto operator<=>(const Place&) const = default;
};

/// The player entered a draft event.
struct Joined {
  std::string event;
};

/// News of one pick among people: the pack, the request to take cards, or the record made afterwards.
struct HumanPick {
  std::string draft_id;
  std::string event;  ///< Only the record has it.
  Place place;
  Ids cards;
  Ids requested;
  Ids recorded;
};

/// The server turned down the latest request to take cards.
struct PickRefused {};

struct HumanDraftOver {
  std::string event;
};

struct BotPack {
  std::string event;
  Place place;
  Ids cards;  ///< Empty once the draft is over.
  Ids pool;   ///< All that was taken before, in no useful order.
};

struct BotPick {
  std::string event;
  Place place;
  Ids requested;
};

/// The server's account of the player's run in an event.
struct Course {
  std::string event;
  std::string draft_id;  ///< Often empty.
  Ids pool;
};

struct SentDeck {
  std::string event;
  std::map<int, int> main;  ///< Copies by id.
  std::map<int, int> sideboard;

  bool operator==(const SentDeck&) const = default;
};

using Message =
    std::variant<Joined, HumanPick, PickRefused, HumanDraftOver, BotPack, BotPick, Course, SentDeck>;

/// Whether the line looks like news of a pack or a pick, so that failing to read it deserves a warning.
[[nodiscard]] bool mentions_a_pick(std::string_view line);
/// None for the many lines on other matters; nothing for one on drafts that is cut or past a limit.
[[nodiscard]] std::optional<std::vector<Message>> read_messages(std::string_view line);

/// Whether Arena writes the line only while detailed logs are switched on.
[[nodiscard]] bool is_detail(std::string_view line);

/// Arena's own time as written, or a tracker's as "2021-12-26 18:17:42". Empty if the line has none.
[[nodiscard]] std::string time_in(std::string_view line);
/// The name of the player who logged in, without its "#12345". Empty if the line has none.
[[nodiscard]] std::string player_in(std::string_view line);

}  // namespace ninthpick::arena
