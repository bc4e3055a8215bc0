// One draft as Arena's log tells it, in ids: several accounts of each pick, in any order, some missing.
#pragma once

#include <cstddef>

#include "ingest/arena/log_syntax.hpp"

namespace ninthpick::arena {

struct Step {
  std::size_t line = 0;
  Ids cards;
  std::optional<Ids> pool;    ///< Among bots: what was taken before.
  std::vector<Ids> requests;  ///< Those that were not refused, oldest first.
  Ids recorded;
  Ids taken;  ///< Set by settle_picks; empty if unknown.
};

struct LoggedDeck {
  SentDeck sent;
  std::string time;
  std::size_t line = 0;
};

struct LoggedDraft {
  std::string draft_id;  ///< Empty among bots.
  std::string event;
  std::string time;
  std::string player;
  std::size_t line = 0;
  std::map<Place, Step> steps;
  bool over = false;
  Ids final_pool;
  std::vector<SentDeck> decks;  ///< Oldest first.

  [[nodiscard]] bool among_bots() const { return draft_id.empty(); }
  [[nodiscard]] bool takes_two() const;
};

/// Whether `all` has every copy in `part`.
[[nodiscard]] bool holds(Ids all, Ids part);
/// How many of the draft's taken cards are not in `cards`, as a share of them; 1 if it took none.
[[nodiscard]] double share_missing(const LoggedDraft& draft, Ids cards);

/// Works out Step::taken afresh. What the server says was taken outranks what the player asked for, and a
/// card that is not in its pack is never taken.
void settle_picks(LoggedDraft& draft);

/// The copies in `all` beyond those in `part`, in order of id.
[[nodiscard]] Ids without(Ids all, Ids part);

}  // namespace ninthpick::arena
