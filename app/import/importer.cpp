#include "app/import/importer.hpp"

#include <fmt/core.h>

#include <chrono>
#include <numeric>

#include "app/cli/progress_bar.hpp"
#include "app/import/labelling.hpp"
#include "app/import/other_database.hpp"
#include "app/import/read_ahead.hpp"
#include "app/open_store.hpp"
#include "ingest/read_drafts.hpp"

namespace ninthpick {
namespace {

/// Each commit waits for the disk; other programs can write only between two.
constexpr auto commit_interval = std::chrono::milliseconds(500);

class Recorder {
 public:
  Recorder(std::unique_ptr<DraftSink> sink, Labelling& labelling, ImportTally& tally)
      : labelling_(labelling), tally_(tally), sink_(std::move(sink)) {}

  void record(FoundDrafts& batch) {
    tally_.files += batch.files;
    for (const Card& card : batch.cards) tally_.cards.try_emplace(card.name, card);
    std::ranges::move(batch.warnings, std::back_inserter(tally_.warnings));
    std::ranges::move(batch.rejected, std::back_inserter(tally_.rejected));
    for (FoundDraft& found : batch.drafts) record(found);
    std::ranges::move(batch.decks, std::back_inserter(decks_));
    if (std::chrono::steady_clock::now() - last_commit_ > commit_interval) commit();
  }

  /// The decks come last, since a later file may hold their drafts.
  void finish() {
    for (const FoundDeck& found : decks_) record(found);
    commit();
  }

 private:
  void commit() {
    sink_->commit();
    last_commit_ = std::chrono::steady_clock::now();
  }

  void record(FoundDraft& found) {
    const DraftSink::Labeller label = labelling_.labeller_of(found);
    const AddResult result = sink_->add(std::move(found.draft), [&](Draft& draft) {
      label(draft);
      tally_.sets_named.try_emplace(draft.set.name(), found.path);
    });
    tally_.picks_added += result.picks_added;
    tally_.drafts_joined += result.joined;
    if (found.later_part && !result.conflict) return;
    switch (result.outcome) {
      using enum AddResult::Outcome;
      case added: ++tally_.drafts_added; break;
      case extended: ++tally_.drafts_extended; break;
      case duplicate: ++tally_.duplicates; break;
      case removed:
        tally_.warnings.push_back(
            {found.path, found.line,
             fmt::format("draft {} was removed and stays so; --restore brings it back", result.id)});
        break;
      case conflict: reject_conflict(found, result.id, *result.conflict); break;
    }
  }

  void record(const FoundDeck& found) {
    const DeckResult result = sink_->add_deck(found.deck);
    if (result.outcome == DeckOutcome::attached) ++tally_.decks_added;
    if (result.outcome != DeckOutcome::waiting) return;
    tally_.warnings.push_back(
        {found.path, found.line,
         "this deck's draft is not stored, so the deck is kept until it is; import the log that "
         "has its picks, such as Player-prev.log"});
  }

  void reject_conflict(const FoundDraft& found, const std::string& id, const PickConflict& conflict) {
    tally_.rejected.push_back(
        {found.path, conflict.index < found.pick_lines.size() ? found.pick_lines[conflict.index] : found.line,
         fmt::format(
             "conflicts with the stored draft {0}: {1}; if this file is right, run \"ninthpick drafts remove "
             "{0}\" and import it with --restore",
             id, conflict.reason)});
  }

  Labelling& labelling_;
  ImportTally& tally_;
  std::unique_ptr<DraftSink> sink_;
  std::vector<FoundDeck> decks_;
  std::chrono::steady_clock::time_point last_commit_ = std::chrono::steady_clock::now();
};

void read_input(const InputFile& input, const CardLookup& cards, const Pooling& pooling,
                ProgressBar& progress, DraftReceiver& receiver) {
  if (input.send_news) {
    input.send_news(receiver);
    return;
  }
  std::unique_ptr<ByteStream> file;
  try {
    file = open_file(input.path, [&](std::size_t bytes) { progress.advance(bytes); });
  } catch (const InputError& error) {
    receiver.reject(error.problem());
    return;
  }
  read_drafts(*file, cards, receiver,
              [&](ByteStream& database) { read_other_database(database, pooling, receiver); });
}

}  // namespace

ImportTally import_files(InputFiles inputs, DraftStore& store, const CardLookup& cards,
                         const ImportOptions& options) {
  ImportTally tally{.rejected = std::move(inputs.rejected), .warnings = std::move(inputs.warnings)};
  const auto& files = inputs.files;
  ProgressBar progress("Importing", std::transform_reduce(files.begin(), files.end(), std::uintmax_t{0},
                                                          std::plus{}, std::mem_fn(&InputFile::bytes)));
  const Pooling pooling{store.salt(), options.take_private};
  Labelling labelling(options, cards, pooling.own_salt);
  Recorder recorder(store.writer({.restore = options.restore, .cards = &cards}), labelling, tally);
  read_ahead(
      files.size(), options.threads,
      [&](std::size_t index, DraftReceiver& receiver) {
        read_input(files[index], cards, pooling, progress, receiver);
      },
      [&](FoundDrafts& batch) { recorder.record(batch); });
  recorder.finish();
  labelling.finish(store, tally);
  place_drafts(store, cards, tally.drafts_added > 0);
  return tally;
}

}  // namespace ninthpick
