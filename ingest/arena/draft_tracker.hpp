// Which draft each message of a log belongs to. Few say so: a draft among people has an id but seldom its
// event's name, while a draft among bots and a deck have only that name, which all its drafts share.
#pragma once

#include <cstddef>

#include "ingest/arena/logged_draft.hpp"

namespace ninthpick::arena {

class DraftTracker {
 public:
  void note_time(std::string time);
  void note_player(std::string player);
  void take(const Message& message, std::size_t line);
  /// The drafts in order of their first lines, with their picks settled and their decks attached.
  [[nodiscard]] std::vector<LoggedDraft> finish();

 private:
  void on(const Joined& joined);
  void on(const HumanPick& pick);
  void on(const PickRefused& refusal);
  void on(const HumanDraftOver& over);
  void on(const BotPack& pack);
  void on(const BotPick& pick);
  void on(const Course& course);
  void on(const SentDeck& deck);

  std::size_t start_draft(std::string draft_id, std::string event);
  Step& step_at(std::size_t draft, Place place);
  void attach(SentDeck deck, std::size_t line);

  std::vector<LoggedDraft> drafts_;
  std::map<std::string, std::size_t> by_draft_id_;
  std::map<std::string, std::size_t> bots_by_event_;  ///< The latest in each.
  std::optional<std::size_t> latest_human_;
  std::optional<std::pair<std::size_t, Place>> latest_request_;
  std::vector<std::string> joined_;  ///< Events whose drafts have not begun, oldest first.
  std::vector<std::pair<SentDeck, std::size_t>> decks_;
  std::string time_;
  std::string player_;
  std::size_t line_ = 0;
};

}  // namespace ninthpick::arena
