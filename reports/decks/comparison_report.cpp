#include "reports/decks/comparison_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/decks/goal_json.hpp"
#include "reports/decks/judged_decks.hpp"
#include "reports/decks/sim_report.hpp"

namespace ninthpick {
namespace {

/// "62.73 ±0.05", or "41.20% ±0.31" for a share.
std::string figure_text(const Mean& mean, bool share, bool with_sign = false) {
  const double scale = share ? 100 : 1;

  return fmt::format("{}{:.2f}{}{}", with_sign && mean.value >= 0 ? "+" : "", scale * mean.value,
                     share ? "%" : "", margin_text(mean, scale, 2));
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

JudgedDecks judged_by(const ComparisonContext& context, std::span<const SimDeck> decks) {
  return {decks, context.yardstick.duels.get(), context.style.language};
}

void add_run_json(Json& json, const JudgedDecks& judged, const Comparison& scores,
                  const ComparisonContext& context) {
  const Yardstick& yardstick = context.yardstick;
  json["model"] = yardstick.model;
  json["measure"] = yardstick.description;
  json["seed"] = context.seed;
  json["games"] = scores.games;
  json.update(deal_rules_json(yardstick.mulligan, yardstick.smoothing));
  if (yardstick.casting) json["casting"] = to_string(*yardstick.casting);
  if (yardstick.goal) json.update(goal_rules_json(*yardstick.goal));
  json.update(judged.model_json());
}

void add_run_notes(Table& table, const JudgedDecks& judged, const Comparison& scores,
                   const ComparisonContext& context) {
  const Yardstick& yardstick = context.yardstick;
  table.add_note(
      "Overall is the mean of the two seats." +
      (yardstick.duels ? "" : " " + deal_rules_text(yardstick.mulligan, yardstick.smoothing) + "."));
  judged.add_notes(table, seed_line(context.seed, scores.games, "for each deck in each seat"));
}

/// Which is best, or that the best cannot be told apart.
std::string conclusion_on(const Comparison& scores, std::size_t best, const std::vector<std::string>& names) {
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
    list.push_back({{"name", card.card.name_in(language)}, {"copies", card.count}});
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

Json tuning_json(const SimDeck& deck, const Tuning& tuning, const std::string& conclusion,
                 const ComparisonContext& context) {
  const Language language = context.style.language;
  const JudgedDecks judged = judged_by(context, {&deck, 1});
  Json json = judged.deck_json_of(deck);
  add_run_json(json, judged, tuning.scores, context);
  json["tried"] = tuning.tried;
  json["settled"] = tuning.settled;
  json["conclusion"] = conclusion;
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
  const std::string conclusion = conclusion_on(comparison, comparison.best(), names);
  const JudgedDecks judged = judged_by(context, decks);
  if (context.style.format == OutputFormat::json) {
    Json json;
    add_run_json(json, judged, comparison, context);
    json["baseline"] = baseline;
    json["best"] = comparison.best();
    json["conclusion"] = conclusion;
    for (std::size_t index = 0; index < decks.size(); ++index) {
      Json row = judged.deck_json_of(decks[index]);
      add_score_json(row, comparison, index, baseline, context.yardstick.share);
      json["decks"].push_back(std::move(row));
    }
    return json_text(json);
  }
  std::vector<Column> columns{
      {"Deck", "deck"}, {"Cards", "cards", Align::right}, {"Lands", "lands", Align::right}};
  add_score_columns(columns, "Difference");
  judged.add_columns(columns);
  Table table(std::move(columns));
  table.add_heading("Decks by " + context.yardstick.description);
  table.add_heading("Differences are from " + names[baseline] + ", game by game.");
  for (std::size_t index = 0; index < decks.size(); ++index) {
    std::vector<Cell> row{Cell::text(names[index]), Cell::count(decks[index].library.size()),
                          Cell::count(static_cast<std::size_t>(decks[index].lands()))};
    add_score_cells(row, comparison, index, baseline, context.yardstick.share);
    table.add_row(ending_in(std::move(row), judged.cells_of(decks[index])));
  }
  table.add_note(conclusion);
  add_run_notes(table, judged, comparison, context);
  return table.render(context.style);
}

std::string tuning_report(const SimDeck& deck, const Tuning& tuning, const ComparisonContext& context) {
  const Language language = context.style.language;
  std::vector<std::string> names;
  names.reserve(tuning.choices.size());
  for (const LandPlan& plan : tuning.choices)
    names.push_back(plan.basics.empty() ? "no basic land" : list_text(plan.basics, language, " + "));
  const std::string conclusion =
      !tuning.settled && tuning.choices.size() == 1
          ? "No other choice had been played, so there is no verdict."
          : conclusion_on(tuning.scores, 0, names) + " " + advice_on(tuning, context.yardstick.share);
  if (context.style.format == OutputFormat::json)
    return json_text(tuning_json(deck, tuning, conclusion, context));
  std::vector<Column> columns{{"Lands", "lands", Align::right}, {"Basic lands", "basics"}};
  add_score_columns(columns, "From the best");
  columns.insert(columns.end(), {{"Spells", "spells"}, {"", "current"}});
  const JudgedDecks judged = judged_by(context, {&deck, 1});
  judged.add_columns(columns);
  Table table(std::move(columns));
  table.add_heading("The best lands by " + context.yardstick.description);
  table.add_heading(deck_line(deck));
  const std::vector<Cell> modelled = judged.cells_of(deck);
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
    table.add_row(ending_in(std::move(row), modelled));
  }
  table.add_note(conclusion);
  if (spells_change)
    table.add_note(
        context.yardstick.duels
            ? "Spells come and go by cost, not by strength, and the figures include what they do in a duel."
            : "Spells come and go by cost, not by strength: any other of the same cost and colours does as "
              "well.");
  table.add_note(
      fmt::format("{} raced; these were scored again on fresh games.", count_of(tuning.tried, "choice")));
  if (context.yardstick.duels)
    table.add_note("Duels have no use for spare mana, so they favour fewer lands than real games may.");
  if (!tuning.settled)
    table.add_note("The search stopped before it had settled; tune the best choice again.");
  add_run_notes(table, judged, tuning.scores, context);
  return table.render(context.style);
}

}  // namespace ninthpick
