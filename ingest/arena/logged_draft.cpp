#include "ingest/arena/logged_draft.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>

#include "ingest/event_kind.hpp"

namespace ninthpick::arena {
namespace {

constexpr std::size_t usual_rounds = 3;

bool could_take(const Step& step, const Ids& cards) {
  return !cards.empty() && (step.cards.empty() || holds(step.cards, cards));
}

/// Among bots each pack comes with the pool, whose growth is the pick before.
void record_growth(LoggedDraft& draft) {
  for (auto entry = draft.steps.begin(); entry != draft.steps.end(); ++entry) {
    auto& [place, step] = *entry;
    const auto next = std::next(entry);
    const bool last = next == draft.steps.end();
    step.recorded.clear();
    if (!step.pool) continue;
    Ids growth = without(last ? draft.final_pool : next->second.pool.value_or(Ids{}), *step.pool);
    const bool follows = !last && next->first == Place{place.pack, place.number + 1};
    if (follows || growth.size() == step.cards.size()) step.recorded = std::move(growth);
  }
}

/// Among people the final pool is in order of picking, which shows what the timer took from an absent player.
/// It is believed only if it agrees with every pick that is known.
void fill_from_pool(LoggedDraft& draft) {
  const Ids& pool = draft.final_pool;
  if (pool.empty() || pool.size() % usual_rounds != 0) return;
  const std::size_t round = pool.size() / usual_rounds;
  const std::size_t each = draft.takes_two() ? 2 : 1;
  std::vector<std::pair<Step*, Ids>> found;
  for (auto& [place, step] : draft.steps) {
    const std::size_t before = static_cast<std::size_t>(place.number - 1) * each;
    const std::size_t first = (static_cast<std::size_t>(place.pack - 1) * round) + before;
    if (before >= round || first >= pool.size()) return;
    const auto start = pool.begin() + static_cast<std::ptrdiff_t>(first);
    Ids cards(start, start + static_cast<std::ptrdiff_t>(std::min(each, round - before)));
    if (!could_take(step, cards) || !holds(cards, step.taken)) return;
    if (step.taken.empty()) found.emplace_back(&step, std::move(cards));
  }
  for (auto& [step, cards] : found) step->taken = std::move(cards);
}

}  // namespace

bool LoggedDraft::takes_two() const {
  const auto asks_for_two = [](const auto& entry) {
    return !entry.second.requests.empty() && entry.second.requests.back().size() > 1;
  };
  return is_pick_two_event(event) || 2 * std::ranges::count_if(steps, asks_for_two) >= std::ssize(steps);
}

Ids without(Ids all, Ids part) {
  std::ranges::sort(all);
  std::ranges::sort(part);
  Ids rest;
  std::ranges::set_difference(all, part, std::back_inserter(rest));
  return rest;
}

bool holds(Ids all, Ids part) {
  return without(std::move(part), std::move(all)).empty();
}

double share_missing(const LoggedDraft& draft, Ids cards) {
  Ids taken;
  for (const auto& [place, step] : draft.steps)
    taken.insert(taken.end(), step.taken.begin(), step.taken.end());
  if (taken.empty()) return 1;
  return static_cast<double>(without(taken, std::move(cards)).size()) / static_cast<double>(taken.size());
}

void settle_picks(LoggedDraft& draft) {
  if (draft.among_bots()) record_growth(draft);
  const bool two = draft.takes_two();
  for (auto& [place, step] : draft.steps) {
    const auto request = std::find_if(step.requests.rbegin(), step.requests.rend(),
                                      [&shown = step](const Ids& cards) { return could_take(shown, cards); });
    step.taken = request != step.requests.rend() ? *request : Ids{};
    // A record with room for one card tells half of a double pick.
    const bool partial = two && step.recorded.size() == 1 && step.cards.size() != 1;
    if (!partial && could_take(step, step.recorded) && !holds(step.taken, step.recorded))
      step.taken = step.recorded;
  }
  if (!draft.among_bots()) fill_from_pool(draft);
}

}  // namespace ninthpick::arena
