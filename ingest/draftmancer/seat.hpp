// One of a log's `users`: the picks and the deck.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/decks/deck.hpp"
#include "core/drafts/pick.hpp"
#include "ingest/draftmancer/card_pool.hpp"

namespace ninthpick::draftmancer {

struct OpenedPack {
  int round = 0;
  std::vector<const PoolCard*> cards;
};

struct Seat {
  std::string key;  ///< The user's id, which is the same in every player's copy of the log.
  std::string player;
  bool bot = false;
  PickList picks;  ///< Empty where the log hides them.
  std::vector<OpenedPack> opened;
  std::vector<NameId> first_passed;  ///< What was left of the first pack after the pick and any burns.
  std::optional<Deck> deck;
  bool deck_unreadable = false;
};

/// Throws Error, with the cause alone, at a pick that cannot be right.
[[nodiscard]] Seat read_seat(const std::string& key, const JsonValue& user, const CardPool& pool);

}  // namespace ninthpick::draftmancer
