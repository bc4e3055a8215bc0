#include "engine/import/intake.hpp"

namespace ninthpick {

Intake::Intake(DraftStore& store, const CardLookup& cards, WriteOptions options)
    : store_(store), cards_(cards) {
  options.cards = &cards;
  sink_ = store.writer(options);
}

AddResult Intake::add(Draft draft, const DraftSink::Labeller& label) {
  AddResult result = sink_->add(std::move(draft), label);
  any_added_ = any_added_ || result.outcome == AddResult::Outcome::added;
  return result;
}

void Intake::pause() {
  // Each commit waits for the disk; other programs can write only between two.
  constexpr auto commit_interval = std::chrono::milliseconds(500);
  if (std::chrono::steady_clock::now() - last_commit_ < commit_interval) return;
  sink_->commit();
  last_commit_ = std::chrono::steady_clock::now();
}

std::vector<DeckResult> Intake::finish(std::span<const LoneDeck> decks) {
  std::vector<DeckResult> results;
  for (const LoneDeck& deck : decks) results.push_back(sink_->add_deck(deck));
  sink_->commit();
  place_drafts(store_, cards_, any_added_);
  return results;
}

}  // namespace ninthpick
