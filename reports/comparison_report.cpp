#include "reports/comparison_report.hpp"

#include <fmt/core.h>

#include <set>

#include "core/text.hpp"
#include "reports/credit.hpp"
#include "reports/opposition_notes.hpp"
#include "reports/sim_report.hpp"

namespace ninthpick {
namespace {

double margin_of(const Mean& mean) {
  return std::max(mean.high - mean.value, mean.value - mean.low);
}

/// "62.73 ±0.05", or "41.20% ±0.31" for a share.
std::string figure_text(const Mean& mean, bool share, bool with_sign = false) {
  const double scale = share ? 100 : 1;
  const double margin = scale * margin_of(mean);
  return fmt::format("{}{:.2f}{}{}", with_sign && mean.value >= 0 ? "+" : "", scale * mean.value,
                     share ? "%" : "", margin > 0 ? fmt::format(" ±{:.2f}", std::max(margin, 0.01)) : "");
}

Json figure_json(const Mean& mean, bool share) {
  return share ? json_of(Proportion{mean.value, mean.low, mean.high}) : json_of(mean);
}

void add_score_columns(std::vector<Column>& columns, const std::string& difference_heading) {
  for (const auto& [heading, key] : {std::pair<std::string, std::string>{"On the play", "play"},
                                     {"On the draw", "draw"},
                                     {"Overall", "overall"},
                                     {difference_heading, "difference"}}) {
    columns.insert(columns.end(), {{heading, key, Align::right}, {"", key + "_low"}, {"", key + "_high"}});
  }
}

void add_score_cells(std::vector<Cell>& row, const Comparison& scores, std::size_t deck, std::size_t baseline,
                     bool share) {
  const auto add = [&](const Mean& mean, const std::string& text, Tone tone) {
    row.insert(row.end(), {Cell::number(mean.value, 2).shown_as(text).in(tone), Cell::number(mean.low, 2),
                           Cell::number(mean.high, 2)});
  };
  const DeckScore& score = scores.decks[deck];
  for (const Mean& mean : {score.play, score.draw, score.overall})
    add(mean, figure_text(mean, share), Tone::plain);
  const Mean& lead = score.lead_over[baseline];
  const Tone clear = lead.value > 0 ? Tone::green : Tone::red;
  add(lead, deck == baseline ? "" : figure_text(lead, share, true),
      scores.told_apart(deck, baseline) ? clear : Tone::faint);
}

void add_score_json(Json& json, const Comparison& scores, std::size_t deck, std::size_t baseline,
                    bool share) {
  const DeckScore& score = scores.decks[deck];
  json["play"] = figure_json(score.play, share);
  json["draw"] = figure_json(score.draw, share);
  json["overall"] = figure_json(score.overall, share);
  json["difference"] = json_of(score.lead_over[baseline]);
  json["told_apart"] = scores.told_apart(deck, baseline);
}

Json judged_deck_json(const SimDeck& deck, const ComparisonContext& context) {
  Json json = deck_json(deck, context.style.language);
  if (context.yardstick.duels) json["modelled"] = modelled_json(deck, context.style.language);
  return json;
}

void add_run_json(Json& json, const Comparison& scores, const ComparisonContext& context) {
  json["model"] = context.yardstick.model;
  json["measure"] = context.yardstick.description;
  json["mulligan"] = to_string(context.yardstick.mulligan);
  json["smoothing"] = to_string(context.yardstick.smoothing);
  json["seed"] = context.seed;
  json["games"] = scores.games;
  if (context.yardstick.duels) json.update(opposition_json(*context.yardstick.duels, context.style.language));
}

void add_run_notes(Table& table, std::span<const SimDeck> decks, const Comparison& scores,
                   const ComparisonContext& context) {
  std::set<std::string> simplified;
  std::vector<std::string> sources;
  for (const SimDeck& deck : decks) {
    for (std::string& line : simplified_lines(deck, context.style.language))
      simplified.insert(std::move(line));
    sources.push_back(deck.source);
  }
  table.set_credit(data_credit(sources));
  if (context.yardstick.duels) {
    add_opposition_notes(table, *context.yardstick.duels, decks);
    table.add_note("Overall is the mean of the two seats.");
  } else {
    for (const std::string& line : simplified) table.add_note("Simplified: " + line);
    table.add_note(fmt::format(
        "Overall is the mean of the two seats. Mulligans: {}.{}", to_string(context.yardstick.mulligan),
        context.yardstick.smoothing == Smoothing::none ? "" : " Hands are smoothed as on Arena."));
  }
  table.add_note(
      scores.games == 0
          ? "Every figure is exact: no game was simulated."
          : fmt::format("{} for each deck and seat, on the same random numbers; seed {}. Intervals are "
                        "95%, and cover sampling error only.",
                        count_of(scores.games, "game"), context.seed));
}

/// Which is best, or that the best cannot be told apart.
std::string verdict_on(const Comparison& scores, std::size_t best, const std::vector<std::string>& names) {
  std::vector<std::string> close;
  for (std::size_t deck = 0; deck < names.size(); ++deck) {
    if (deck != best && !scores.told_apart(deck, best)) close.push_back(names[deck]);
  }
  if (close.empty()) return fmt::format("{} is best.", names[best]);
  if (scores.games == 0)
    return fmt::format("{} is exactly as good as {}.", names[best], join(close, " and "));
  return fmt::format("{} scores highest, but cannot be told apart from {}; more --games may part them.",
                     names[best], join(close, " or "));
}

std::string list_text(const std::vector<DeckCard>& cards, Language language, std::string_view separator) {
  std::vector<std::string> parts;
  parts.reserve(cards.size());
  for (const DeckCard& card : cards)
    parts.push_back(fmt::format("{} {}", card.count, card.card.name_in(language)));
  return join(parts, separator);
}

Json list_json(const std::vector<DeckCard>& cards, Language language) {
  Json list = Json::array();
  for (const DeckCard& card : cards)
    list.push_back({{"name", card.card.name_in(language)}, {"count", card.count}});
  return list;
}

std::string spell_changes(const LandPlan& plan, Language language) {
  std::vector<std::string> parts;
  if (!plan.cut.empty()) parts.push_back("cut " + list_text(plan.cut, language, ", "));
  if (!plan.from_sideboard.empty())
    parts.push_back(fmt::format("add {} (sideboard)", list_text(plan.from_sideboard, language, ", ")));
  if (!plan.extra_copies.empty())
    parts.push_back(fmt::format("add {} (copies)", list_text(plan.extra_copies, language, ", ")));
  return join(parts, "; ");
}

std::string advice_on(const Tuning& tuning, bool share) {
  if (tuning.current == 0) return "Keep the lands as they are.";
  const Mean& gain = tuning.scores.decks.front().lead_over[tuning.current];
  if (!tuning.scores.told_apart(0, tuning.current))
    return "There is no clear gain over the deck as it stands.";
  return fmt::format("Against the deck as it stands, that is {}.", figure_text(gain, share, true));
}

Json tuning_json(const SimDeck& deck, const Tuning& tuning, const std::string& verdict,
                 const ComparisonContext& context) {
  const Language language = context.style.language;
  Json json = judged_deck_json(deck, context);
  add_run_json(json, tuning.scores, context);
  json["tried"] = tuning.tried;
  json["settled"] = tuning.settled;
  json["verdict"] = verdict;
  for (std::size_t index = 0; index < tuning.choices.size(); ++index) {
    const LandPlan& plan = tuning.choices[index];
    Json choice{{"lands", plan.lands},
                {"basics", list_json(plan.basics, language)},
                {"cut", list_json(plan.cut, language)},
                {"from_sideboard", list_json(plan.from_sideboard, language)},
                {"extra_copies", list_json(plan.extra_copies, language)},
                {"current", index == tuning.current}};
    add_score_json(choice, tuning.scores, index, 0, context.yardstick.share);
    choice["gain"] = json_of(tuning.scores.decks[index].lead_over[tuning.current]);
    json["choices"].push_back(std::move(choice));
  }
  return json;
}

}  // namespace

std::string comparison_report(std::span<const SimDeck> decks, const Comparison& comparison,
                              std::size_t baseline, const ComparisonContext& context) {
  std::vector<std::string> names;
  for (const SimDeck& deck : decks) {
    const bool shared_name = std::ranges::count(decks, deck.name, &SimDeck::name) > 1;
    names.push_back(deck.name + (shared_name ? fmt::format(" ({})", names.size() + 1) : "") +
                    (deck.suggested ? " (suggested)" : ""));
  }
  const std::string verdict = verdict_on(comparison, comparison.best(), names);
  if (context.style.format == OutputFormat::json) {
    Json json;
    add_run_json(json, comparison, context);
    json["baseline"] = baseline;
    json["best"] = comparison.best();
    json["verdict"] = verdict;
    for (std::size_t index = 0; index < decks.size(); ++index) {
      Json row = judged_deck_json(decks[index], context);
      add_score_json(row, comparison, index, baseline, context.yardstick.share);
      json["decks"].push_back(std::move(row));
    }
    return json_text(json);
  }
  std::vector<Column> columns{
      {"Deck", "deck"}, {"Cards", "cards", Align::right}, {"Lands", "lands", Align::right}};
  add_score_columns(columns, "Difference");
  const duel::Opposition* duels = context.yardstick.duels.get();
  Table table(with_modelled(std::move(columns), duels));
  table.add_heading("Decks by " + context.yardstick.description);
  table.add_heading("Differences are from " + names[baseline] + ", game by game.");
  for (std::size_t index = 0; index < decks.size(); ++index) {
    std::vector<Cell> row{Cell::text(names[index]), Cell::count(decks[index].library.size()),
                          Cell::count(static_cast<std::size_t>(decks[index].lands()))};
    add_score_cells(row, comparison, index, baseline, context.yardstick.share);
    table.add_row(ModelledCells(decks[index], duels).after(std::move(row)));
  }
  table.add_note(verdict);
  add_run_notes(table, decks, comparison, context);
  return table.render(context.style);
}

std::string tuning_report(const SimDeck& deck, const Tuning& tuning, const ComparisonContext& context) {
  const Language language = context.style.language;
  std::vector<std::string> names;
  names.reserve(tuning.choices.size());
  for (const LandPlan& plan : tuning.choices)
    names.push_back(plan.basics.empty() ? "no basic land" : list_text(plan.basics, language, " + "));
  const std::string verdict =
      !tuning.settled && tuning.choices.size() == 1
          ? "No other choice had been played, so there is no verdict."
          : verdict_on(tuning.scores, 0, names) + " " + advice_on(tuning, context.yardstick.share);
  if (context.style.format == OutputFormat::json)
    return json_text(tuning_json(deck, tuning, verdict, context));
  std::vector<Column> columns{{"Lands", "lands", Align::right}, {"Basic lands", "basics"}};
  add_score_columns(columns, "From the best");
  columns.insert(columns.end(), {{"Spells", "spells"}, {"", "current"}});
  const duel::Opposition* duels = context.yardstick.duels.get();
  Table table(with_modelled(std::move(columns), duels));
  table.add_heading("The best lands by " + context.yardstick.description);
  table.add_heading(deck_line(deck));
  const ModelledCells modelled(deck, duels);
  bool spells_change = false;
  for (std::size_t index = 0; index < tuning.choices.size(); ++index) {
    const LandPlan& plan = tuning.choices[index];
    const std::string changes = spell_changes(plan, language);
    spells_change = spells_change || !changes.empty();
    std::vector<Cell> row{Cell::count(static_cast<std::size_t>(plan.lands)), Cell::text(names[index])};
    add_score_cells(row, tuning.scores, index, 0, context.yardstick.share);
    row.push_back(
        Cell::text(changes).shown_as(index == tuning.current ? "(the deck as it stands)" : changes));
    row.push_back(Cell::flag(index == tuning.current));
    table.add_row(modelled.after(std::move(row)));
  }
  table.add_note(verdict);
  if (spells_change)
    table.add_note(
        context.yardstick.duels
            ? "Spells come and go by cost, not by strength, and the figures include what they do in a duel."
            : "Spells come and go by cost, not by strength: any other of the same cost and colours does as "
              "well.");
  table.add_note(
      fmt::format("{} raced; these were scored again on fresh games.", count_of(tuning.tried, "choice")));
  if (!tuning.settled)
    table.add_note("The search stopped before it had settled; tune the best choice again.");
  add_run_notes(table, {&deck, 1}, tuning.scores, context);
  return table.render(context.style);
}

}  // namespace ninthpick
