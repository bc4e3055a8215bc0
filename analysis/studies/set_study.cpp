#include "analysis/studies/set_study.hpp"

#include <algorithm>

#include "core/support/error.hpp"

namespace ninthpick {
namespace {

void add_dates(SetStudy& study, std::span<const DraftFacts> records) {
  for (const DraftFacts& record : records) {
    if (!record.day) {
      ++study.undated;
      continue;
    }
    const Period before = study.dated.value_or(Period{*record.day, *record.day});
    study.dated = {std::min(before.first, *record.day), std::max(before.last, *record.day),
                   before.drafts + 1};
    study.guessed += record.guessed ? 1 : 0;
  }
}

std::optional<Timeline> weeks_to_compare(std::span<const DraftFacts> records) {
  try {
    return make_timeline(records);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void add_trends(SetStudy& study, Trends trends) {
  study.weeks = std::move(trends.timeline.periods);
  for (const CardChange& change : trends.changes) {
    const auto row = study.rows[change.card];
    if (!row) continue;
    study.changes.push_back(change);
    study.cards[*row].change = change;
  }
  for (CardSeries& series : trends.series) {
    if (const auto row = study.rows[series.card]) study.cards[*row].history = std::move(series.periods);
  }
}

/// A card that was only ever taken from unknown packs is in no table.
CardPairs among_rows(CardPairs found, const SetStudy& study) {
  std::erase_if(found.pairs,
                [&](const CardPair& pair) { return !study.rows[pair.card] || !study.rows[pair.partner]; });
  return found;
}

}  // namespace

SetStudy make_set_study(RatedCrowd rated, const Choices& choices, unsigned threads) {
  SetStudy study{.rated = std::move(rated)};
  const PickModel model = study.rated.crowd.picks.extended_to(choices.cards());
  const std::vector<CardRow>& rows = study.rated.table.rows;
  study.cards.resize(rows.size());
  study.rows.resize(choices.cards().size());

  auto wheels = wheels_by_pick(study.rated.crowd.wheel, model, choices, study.rated.table.wheels.lap);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto slot = choices.cards().find(rows[row].card.name);
    if (!slot) continue;
    study.rows[*slot] = row;
    study.cards[row].wheel = std::move(wheels[*slot]);
  }

  add_dates(study, choices.facts());
  if (auto timeline = weeks_to_compare(choices.facts()))
    add_trends(study, find_trends(model, choices, std::move(*timeline), {.threads = threads}));

  AllPairs pairs = find_all_pairs(model, choices, threads);
  study.pairs = among_rows(std::move(pairs.of_set), study);
  for (std::size_t slot = 0; slot < study.rows.size(); ++slot) {
    if (const auto row = study.rows[slot])
      study.cards[*row].partners = among_rows(std::move(pairs.of_card[slot]), study);
  }
  return study;
}

}  // namespace ninthpick
