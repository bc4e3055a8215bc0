#include "app/draft_pages.hpp"

#include "analysis/decks/suggested_deck.hpp"
#include "analysis/drafts/whole_pod.hpp"
#include "analysis/sets/set_title.hpp"
#include "core/support/error.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "ingest/notes_reader.hpp"
#include "reports/pages/deck_page.hpp"
#include "reports/pages/replay_page.hpp"
#include "reports/pages/site/paths.hpp"

namespace ninthpick {
namespace {

/// Few games, since a site has hundreds of decks. The pages give each figure's interval.
constexpr std::uint64_t page_games = 5'000;
constexpr std::uint64_t page_seed = 1;

RunOptions page_run() {
  return {.seed = page_seed, .games = page_games, .threads = 1, .go_on = {}};
}

ResolvedDeck resolved_deck_of(const Draft& draft, const DraftPageSetup& setup) {
  const PickModel* crowds = setup.crowd != nullptr ? &setup.crowd->crowd.picks : nullptr;
  if (!draft.deck) return suggest_deck(draft, setup.cards, setup.deck_ratings.value_or(crowds)).deck;
  std::vector<Problem> warnings;
  ResolvedDeck deck =
      resolve_deck(as_deck_file(*draft.deck, deck_name_of(draft), draft.set), setup.cards, warnings);
  deck.source = draft.source;
  return deck;
}

struct PlayableDeck {
  ResolvedDeck list;
  SimDeck sim;
};

std::optional<PlayableDeck> playable_deck_of(const Draft& draft, const DraftPageSetup& setup) {
  try {
    ResolvedDeck list = resolved_deck_of(draft, setup);
    if (list.size() < hand_size) return std::nullopt;
    SimDeck sim = make_sim_deck(list);
    return PlayableDeck{std::move(list), std::move(sim)};
  } catch (const Error&) {
    return std::nullopt;  // The catalogue lacks its cards, or there is no pick yet.
  }
}

SeatExtras extras_of(const Draft& draft, const DraftPageSetup& setup) {
  SeatExtras extras{.notes = stored_notes(draft)};
  if (auto deck = playable_deck_of(draft, setup))
    extras.deck = {std::move(deck->list), check_deck(deck->sim, {}, page_run())};
  return extras;
}

ReplayOptions replay_options(const DraftPageSetup& setup) {
  return {.title = setup.title,
          .language = setup.language,
          .names = setup.names,
          .invented = setup.invented,
          .crowd = setup.crowd,
          .in_crowd = setup.in_crowd};
}

std::vector<Crumb> trail_of(const Draft& draft, const DraftPageSetup& setup) {
  if (setup.crowd == nullptr) return {};
  const std::string set = draft.set.name();
  return {{set, site_paths::set_page(set)}, {"Replays", site_paths::set_drafts(set), "replaysLink"}};
}

}  // namespace

std::vector<Draft> pod_of(const DraftStore& store, const Draft& draft) {
  const DraftFilter filter{.sources = {draft.source}, .pod = draft.pod};
  if (!may_have_pod(draft) || store.count(filter) + 1 < static_cast<std::size_t>(draft.seats)) return {};
  std::vector<Draft> others;
  for (const DraftSummary& other : store.list(filter)) others.push_back(store.get(other.id));
  return whole_pod(draft, std::move(others));
}

std::string replay_page_of(const Draft& draft, std::span<const Draft> pod, const DraftPageSetup& setup) {
  ReplayOptions options = replay_options(setup);
  options.extras = extras_of(draft, setup);
  if (setup.notes != nullptr) options.extras.notes = *setup.notes;
  for (const Draft& seat : pod)
    options.pod.push_back({&seat, seat.id != draft.id ? extras_of(seat, setup) : SeatExtras{}});
  return replay_page(draft, setup.cards, options);
}

std::map<std::string, std::string> site_pages_of(const Draft& draft, std::span<const Draft> pod,
                                                 const SiteFrame& site, const DraftPageSetup& setup) {
  std::map<std::string, std::string> pages;
  ReplayOptions options = replay_options(setup);
  options.site = &site;
  options.trail = trail_of(draft, setup);
  options.extras.notes = stored_notes(draft);
  for (const Draft& seat : pod) options.pod.push_back({&seat, {}});
  if (auto deck = playable_deck_of(draft, setup)) {
    DeckReview review = review_deck(deck->sim, {}, page_run());
    pages[site_paths::deck(draft.id)] = deck_check_page(deck->sim, review, setup.language,
                                                        {.site = &site,
                                                         .path = site_paths::deck(draft.id),
                                                         .trail = options.trail,
                                                         .invented = setup.invented,
                                                         .replay_path = site_paths::replay(draft.id),
                                                         .set_title = full_title(draft.set, setup.cards),
                                                         .sideboard = deck->list.sideboard});
    options.extras.deck = {std::move(deck->list), std::move(review.check)};
  }
  pages[site_paths::replay(draft.id)] = replay_page(draft, setup.cards, options);
  return pages;
}

}  // namespace ninthpick
