#include "ingest/arena/draft_tracker.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "ingest/event_kind.hpp"

namespace ninthpick::arena {
namespace {

/// A deck and its sideboard hold all of their draft's picks, but for basic lands and cards in another style.
constexpr double most_missing_from_a_deck = 0.25;

/// Whether a pack among bots can be of this draft, and not of the event's next.
bool belongs(const BotPack& pack, const LoggedDraft& draft) {
  if (const auto same = draft.steps.find(pack.place); same != draft.steps.end() && same->second.pool) {
    return holds(pack.pool, *same->second.pool) && holds(same->second.cards, pack.cards);
  }
  return !draft.over && std::ranges::all_of(draft.steps, [&](const auto& entry) {
    return entry.first <= pack.place && holds(pack.pool, entry.second.pool.value_or(Ids{}));
  });
}

void add_request(Step& step, const Ids& cards) {
  if (!cards.empty()) step.requests.push_back(cards);
}

}  // namespace

void DraftTracker::note_time(std::string time) {
  time_ = std::move(time);
  if (!drafts_.empty() && drafts_.back().time.empty()) drafts_.back().time = time_;
}

void DraftTracker::note_player(std::string player) {
  // Some clients give the name only when a match starts, after the draft.
  if (player_.empty()) {
    for (LoggedDraft& draft : drafts_) draft.player = player;
  }
  player_ = std::move(player);
}

void DraftTracker::take(const Message& message, std::size_t line) {
  line_ = line;
  std::visit([this](const auto& each) { on(each); }, message);
}

std::vector<LoggedDraft> DraftTracker::finish() {
  for (LoggedDraft& draft : drafts_) settle_picks(draft);
  for (auto& [deck, line] : decks_) attach(std::move(deck), line);
  return std::move(drafts_);
}

void DraftTracker::on(const Joined& joined) {
  std::erase(joined_, joined.event);
  if (!is_bot_event(joined.event)) joined_.push_back(joined.event);
}

void DraftTracker::on(const HumanPick& pick) {
  const auto [entry, is_new] = by_draft_id_.try_emplace(pick.draft_id, drafts_.size());
  if (is_new) {
    start_draft(pick.draft_id, joined_.empty() ? std::string() : joined_.back());
    if (!joined_.empty()) joined_.pop_back();
  }
  const std::size_t index = entry->second;
  latest_human_ = index;
  if (!pick.event.empty()) drafts_[index].event = pick.event;
  // After a restart, the list of the player's events names the running one again.
  std::erase(joined_, drafts_[index].event);
  Step& step = step_at(index, pick.place);
  if (pick.cards.size() > step.cards.size()) step.cards = pick.cards;
  if (!pick.recorded.empty()) step.recorded = pick.recorded;
  add_request(step, pick.requested);
  if (!pick.requested.empty()) latest_request_ = {index, pick.place};
}

void DraftTracker::on(const PickRefused& /*refusal*/) {
  if (!latest_request_) return;
  step_at(latest_request_->first, latest_request_->second).requests.pop_back();
  latest_request_.reset();
}

void DraftTracker::on(const HumanDraftOver& over) {
  std::erase(joined_, over.event);
  if (!latest_human_ || drafts_[*latest_human_].over) return;
  LoggedDraft& draft = drafts_[*latest_human_];
  draft.over = true;
  if (!over.event.empty()) draft.event = over.event;
}

void DraftTracker::on(const BotPack& pack) {
  std::erase(joined_, pack.event);
  const auto latest = bots_by_event_.find(pack.event);
  const bool known = latest != bots_by_event_.end() && belongs(pack, drafts_[latest->second]);
  if (pack.cards.empty()) {
    if (!known || pack.pool.empty()) return;
    drafts_[latest->second].over = true;
    drafts_[latest->second].final_pool = pack.pool;
    return;
  }
  Step& step = step_at(known ? latest->second : start_draft({}, pack.event), pack.place);
  if (step.pool) return;
  step.cards = pack.cards;
  step.pool = pack.pool;
}

void DraftTracker::on(const BotPick& pick) {
  const auto latest = bots_by_event_.find(pick.event);
  const std::size_t index = latest != bots_by_event_.end() ? latest->second : start_draft({}, pick.event);
  add_request(step_at(index, pick.place), pick.requested);
}

void DraftTracker::on(const Course& course) {
  LoggedDraft* draft = nullptr;
  if (const auto found = by_draft_id_.find(to_lower(course.draft_id)); found != by_draft_id_.end()) {
    draft = &drafts_[found->second];
    draft->event = course.event;
  } else if (course.draft_id.empty() && latest_human_ && drafts_[*latest_human_].event == course.event) {
    draft = &drafts_[*latest_human_];
  }
  if (draft != nullptr && course.pool.size() > draft->final_pool.size()) draft->final_pool = course.pool;
}

void DraftTracker::on(const SentDeck& deck) {
  const auto may_own = [&](const LoggedDraft& draft) {
    return draft.event.empty() || draft.event == deck.event;
  };
  if (std::ranges::none_of(drafts_, may_own)) return;
  const auto previous = std::find_if(decks_.rbegin(), decks_.rend(),
                                     [&](const auto& sent) { return sent.first.event == deck.event; });
  if (previous == decks_.rend() || previous->first != deck) decks_.emplace_back(deck, line_);
}

std::size_t DraftTracker::start_draft(std::string draft_id, std::string event) {
  if (draft_id.empty()) bots_by_event_[event] = drafts_.size();
  drafts_.push_back({.draft_id = std::move(draft_id),
                     .event = std::move(event),
                     .time = time_,
                     .player = player_,
                     .line = line_});
  return drafts_.size() - 1;
}

Step& DraftTracker::step_at(std::size_t draft, Place place) {
  return drafts_[draft].steps.try_emplace(place, Step{.line = line_}).first->second;
}

/// The name is not enough: the event may have been drafted again on another device.
void DraftTracker::attach(SentDeck deck, std::size_t line) {
  Ids cards;
  for (const auto* list : {&deck.main, &deck.sideboard}) {
    for (const auto& [id, copies] : *list) cards.insert(cards.end(), static_cast<std::size_t>(copies), id);
  }
  const auto owner = std::find_if(drafts_.rbegin(), drafts_.rend(), [&](const LoggedDraft& draft) {
    return draft.line < line && (draft.event.empty() || draft.event == deck.event) &&
           share_missing(draft, cards) <= most_missing_from_a_deck;
  });
  if (owner == drafts_.rend()) return;
  owner->event = deck.event;
  owner->decks.push_back(std::move(deck));
}

}  // namespace ninthpick::arena
