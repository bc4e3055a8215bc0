#include "app/field.hpp"

#include <fmt/core.h>

#include "analysis/decks/suggested_deck.hpp"
#include "app/set_model.hpp"
#include "core/drafts/draft_shape.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/resolve_deck.hpp"

namespace ninthpick {
namespace {

struct Sample {
  std::vector<Draft> drafts;
  std::size_t finished = 0;
  std::size_t tested = 0;
};

Sample sample_of(const DraftSource& source, std::span<const std::string> tested) {
  Sample sample;
  source.scan([&](std::span<const Draft> batch) {
    for (const Draft& draft : batch) {
      if (!draft.deck && !is_complete(draft)) continue;
      if (std::ranges::find(tested, deck_name_of(draft)) != tested.end()) {
        ++sample.tested;
      } else if (++sample.finished <= most_field_decks) {
        sample.drafts.push_back(draft);
      }
    }
  });
  return sample;
}

SimDeck deck_of(const Draft& draft, const CardLookup& cards, const PickModel* model) {
  std::vector<Problem> about_the_sideboard;
  ResolvedDeck deck = draft.deck ? resolve_deck(as_deck_file({.main = draft.deck->main}, deck_name_of(draft)),
                                                cards, about_the_sideboard)
                                 : suggest_deck(draft, cards, model).deck;
  if (deck.size() < draft_deck_size) {
    throw Error(fmt::format("{} has a deck of {}; attach a whole one with \"ninthpick drafts edit --deck\"",
                            deck.name, count_of(static_cast<std::size_t>(deck.size()), "card")));
  }
  deck.source = draft.source;
  deck.sideboard.clear();
  return make_sim_deck(deck);
}

/// Leaves out the drafts that give no deck, and says why.
void add_decks(duel::Field& field, std::span<const Draft> drafts, const CardLookup& cards,
               const PickModel* model, unsigned threads) {
  std::vector<duel::FieldDeck> decks(drafts.size());
  std::vector<std::string> failures(drafts.size());
  parallel_for(drafts.size(), threads, [&](std::size_t index) {
    try {
      const auto deck =
          std::make_shared<const duel::DuelDeck>(deck_of(drafts[index], cards, model), field.deal, 1);
      decks[index] = {deck, duel::main_colors(deck->sim)};
    } catch (const Error& error) {
      failures[index] = error.what();
    }
  });
  std::erase_if(decks, [](const duel::FieldDeck& entry) { return entry.deck == nullptr; });
  std::erase(failures, "");
  if (decks.empty())
    throw Error(fmt::format("no draft of {} gives a deck: {}", field.name, failures.front()));
  if (!failures.empty()) {
    Context::warn(fmt::format("left {} out of the field; the first: {}", count_of(failures.size(), "draft"),
                              failures.front()));
  }
  field.drafts -= failures.size();
  field.decks = std::move(decks);
}

}  // namespace

duel::Field load_field(Context& context, const std::string& set, const duel::DealRules& rules,
                       unsigned threads, std::span<const std::string> tested) {
  const Selection selection = select_drafts(context, {.set = set, .threads = threads});
  const Sample sample = sample_of(*selection.drafts, tested);
  duel::Field field{.name = selection.set.name(), .drafts = sample.finished, .deal = rules};
  if (sample.drafts.empty()) {
    throw Error(fmt::format("the database has no finished draft of {}{}, so it has no field; import some",
                            field.name, sample.tested > 0 ? " but what is being tested" : ""));
  }
  if (rules.mulligan == MulliganRule::best) field.deal.mulligan = MulliganRule::lands;

  std::optional<PickModel> model;
  if (std::ranges::any_of(sample.drafts, [](const Draft& draft) { return !draft.deck; }))
    model = model_of(context, selection);
  add_decks(field, sample.drafts, context.cards(), model ? &*model : nullptr, threads);

  for (const duel::FieldDeck& entry : field.decks) field.sources.push_back(entry.deck->sim.source);
  DraftFilter rated = selection.filter;
  rated.sources = {std::string(sources::seventeen_lands)};
  if (model && selection.store.count(rated) > 0) field.sources.push_back(rated.sources.front());
  std::ranges::sort(field.sources);
  field.sources.erase(std::ranges::unique(field.sources).begin(), field.sources.end());
  return field;
}

}  // namespace ninthpick
