#include "reports/duels/solve_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"
#include "reports/duels/duel_story.hpp"

namespace ninthpick {
namespace {

using solve::Ending;
using solve::Findings;

constexpr std::string_view caveat =
    "This is a model in which every card is known and only creatures' bodies count, not the whole game.";

StorySides sides_of(const SolveSetting& setting) {
  return {setting.decks, setting.side_of_a};
}

duel::Coverage solver_coverage(const SolveSetting& setting, std::size_t side) {
  return duel::coverage_of(setting.decks[side]->sim, setting.models[side]);
}

/// For deck A; empty if the deal is not solved.
std::string_view solved_outcome(const SolveSetting& setting, const Findings& found) {
  if (!found.solved()) return {};
  if (!found.winner) return "draw";
  return found.winner == setting.side_of_a ? "win" : "loss";
}

Fields deal_fields(const SolveSetting& setting, const TriedDeal& deal) {
  const std::size_t a = setting.side_of_a;
  const Findings& found = deal.solution.findings;
  const Cell outcome = Cell::known_text(solved_outcome(setting, found));
  return {{"seed", "Seed", Cell::count(deal.seed).shown_as(std::to_string(deal.seed))},
          {"outcome", "For A", found.solved() ? outcome : outcome.shown_as("unsolved").in(Tone::faint)},
          {"won_by_turn", "", Cell::label(solve::turn_at(found.won_by)).when(found.winner.has_value())},
          {"cannot_win", "", Cell::flag(found.cannot_win[a])},
          {"cannot_lose", "", Cell::flag(found.cannot_win[1 - a])},
          {"no_win_by_turn", "", Cell::label(found.winless_turns(a))},
          {"no_loss_by_turn", "", Cell::label(found.winless_turns(1 - a))},
          {"cut_short", "", Cell::flag(deal.cut_short)},
          {"seconds", "Seconds", Cell::number(deal.seconds, 2)},
          {"steps", "", Cell::count(deal.solution.steps)},
          {"", "Proved", Cell::text(proved_in_words(found, a))}};
}

std::size_t count_with(const SolveSetting& setting, std::span<const TriedDeal> deals,
                       std::string_view value) {
  return static_cast<std::size_t>(std::ranges::count_if(deals, [&](const TriedDeal& deal) {
    return solved_outcome(setting, deal.solution.findings) == value;
  }));
}

std::string_view credit_of(const SolveSetting& setting) {
  return data_credit(std::array{setting.decks[0]->sim.source, setting.decks[1]->sim.source});
}

Json result_json(const SolveSetting& setting, std::span<const TriedDeal> deals) {
  const std::size_t a = setting.side_of_a;
  Json json{{"model", "solve"},
            {"caveat", caveat},
            {"seat", to_string(both_orders.at(a))},
            {"seconds", setting.seconds}};
  json.update(deal_rules_json(setting.deal.mulligan, setting.deal.smoothing));
  json["summary"] = {{"deals", deals.size()},
                     {"solved", deals.size() - count_with(setting, deals, "")},
                     {"wins", count_with(setting, deals, "win")},
                     {"losses", count_with(setting, deals, "loss")},
                     {"draws", count_with(setting, deals, "draw")}};
  json["deals"] = records_json(deals, [&](const TriedDeal& deal) { return deal_fields(setting, deal); });
  for (const std::size_t side : {a, 1 - a})
    json["decks"].push_back(
        modelled_deck_json(setting.decks[side]->sim, setting.models[side], setting.style.language));
  json["credit"] = text_or_null(credit_of(setting));
  return json;
}

std::string deal_json(const SolveSetting& setting, const TriedDeal& tried, const solve::Deal& deal) {
  constexpr std::array<std::string_view, 4> endings{"", "damage", "crowd", "library"};
  const std::size_t a = setting.side_of_a;
  Json json = result_json(setting, {&tried, 1});
  Json& row = json["deals"][0];
  row["mulligans"] = {{"A", deal.mulligans[a]}, {"B", deal.mulligans[1 - a]}};
  row["trace"] =
      story_json(story_of(tried.events, sides_of(setting), setting.style.language), sides_of(setting));
  row["ending"] = text_or_null(endings.at(static_cast<std::size_t>(tried.solution.line.ending)));
  return json_text(json);
}

void add_decks(Table& table, const SolveSetting& setting) {
  for (const std::size_t side : {setting.side_of_a, 1 - setting.side_of_a})
    table.add_heading(sides_of(setting).line_about(side));
  table.add_heading(deal_rules_text(setting.deal.mulligan, setting.deal.smoothing));
}

void add_model_notes(Table& table, const SolveSetting& setting, std::span<const TriedDeal> deals) {
  if (std::ranges::any_of(
          deals, [](const TriedDeal& deal) { return deal.cut_short && !deal.solution.findings.winner; })) {
    table.add_note(fmt::format(
        "The search cannot look past a side's first {} creatures, so it proves no draw where more come.",
        duel::most_creatures));
  }
  table.add_note(caveat);
  const solve::DrawRules rules;
  table.add_note(fmt::format(
      "It is drawn once both sides have more than {} creatures, or a library has fewer than {} cards.",
      rules.crowd, rules.library));
  for (const std::size_t side : {setting.side_of_a, 1 - setting.side_of_a}) {
    table.add_note(coverage_line(setting.decks[side]->sim.name, solver_coverage(setting, side)));
    if (setting.decks[0] == setting.decks[1]) break;
  }
  table.set_credit(credit_of(setting));
}

std::string ending_line(const solve::Solution& solution, const StorySides& sides) {
  const int plies = static_cast<int>(solution.line.plies.size());
  switch (solution.line.ending) {
    case Ending::damage:
      return fmt::format("{} wins on turn {}, against the longest defence that was found.",
                         sides.label(solve::side_at(plies - 1)), solve::turn_at(plies - 1));
    case Ending::crowd: return "The game is drawn here, by the number of creatures.";
    case Ending::library: return "The game is drawn here, by the size of a library.";
    case Ending::unknown: break;
  }
  return solution.findings.solved() ? "The line stops here, unfinished; the result is proved all the same."
                                    : "There is no line without a result. More --seconds may prove more.";
}

bool is_combat(const StoryStep& step) {
  return tone_of(step) != Tone::plain || step.action == "keeps";
}

/// A row for each step of combat, and one for each run of the steps that nobody chooses.
void add_turn(Table& table, const StoryTurn& turn, const StorySides& sides) {
  std::vector<std::pair<std::string, Tone>> rows;
  for (std::size_t number = 0; number < turn.steps.size(); ++number) {
    const StoryStep& step = turn.steps[number];
    if (number == 0 || is_combat(step) || is_combat(turn.steps[number - 1])) {
      rows.emplace_back(step.text, tone_of(step));
    } else {
      rows.back().first += ',' + step.text.substr(step.text.find(' '));
    }
  }
  const std::string_view player = sides.label(turn.side);
  if (rows.empty()) rows.emplace_back(fmt::format("{} does nothing", player), Tone::plain);
  for (std::size_t number = 0; number < rows.size(); ++number) {
    const bool first = number == 0 && turn.number > 0;
    const bool last = number + 1 == rows.size() && turn.number > 0;
    table.add_row({Cell::text(first ? fmt::format("{} {}", turn.number, player) : ""),
                   Cell::text(last ? fmt::format("{}:{}", turn.life[sides.a], turn.life[sides.b()]) : ""),
                   Cell::text(rows[number].first).in(rows[number].second)});
  }
}

}  // namespace

std::string proved_in_words(const Findings& findings, std::size_t side_of_a) {
  const StorySides sides{.a = side_of_a};
  if (findings.winner)
    return fmt::format("{} wins by turn {}", sides.label(*findings.winner), solve::turn_at(findings.won_by));
  if (findings.solved()) return "a draw: neither side can force a win";
  for (const std::size_t side : {side_of_a, 1 - side_of_a}) {
    if (!findings.cannot_win[1 - side]) continue;
    const int turns = findings.winless_turns(side);
    return fmt::format("{} cannot lose{}", sides.label(side),
                       turns == 0 ? "" : fmt::format(", and has no forced win by turn {}", turns));
  }
  const int own = findings.winless_turns(side_of_a);
  const int other = findings.winless_turns(1 - side_of_a);
  if (own != other) return fmt::format("no forced win for A by turn {}, or for B by turn {}", own, other);
  return own == 0 ? "nothing" : fmt::format("no forced win for either by turn {}", own);
}

std::string solve_report(const SolveSetting& setting, const solve::Deal& deal, const TriedDeal& tried) {
  if (setting.style.format == OutputFormat::json) return deal_json(setting, tried, deal);
  if (setting.style.format == OutputFormat::csv) return solve_summary(setting, {&tried, 1});
  const Findings& found = tried.solution.findings;
  const std::string proved = proved_in_words(found, setting.side_of_a);
  Table table({{"Turn", "", Align::right},
               {"Life A:B", "", Align::right},
               {found.solved() ? "Best play" : "Hands", ""}});
  table.add_heading(found.solved()
                        ? fmt::format("Seed {} is solved: {}", tried.seed, proved)
                        : fmt::format("Seed {} is not solved. Proved so far: {}", tried.seed, proved));
  add_decks(table, setting);
  for (const StoryTurn& turn : story_of(tried.events, sides_of(setting), setting.style.language))
    add_turn(table, turn, sides_of(setting));
  table.hide_empty_columns();
  table.add_note(ending_line(tried.solution, sides_of(setting)));
  table.add_note(fmt::format("Searched for {:.2f} seconds.", tried.seconds));
  add_model_notes(table, setting, {&tried, 1});
  return table.render(setting.style);
}

std::string solve_summary(const SolveSetting& setting, std::span<const TriedDeal> deals) {
  if (setting.style.format == OutputFormat::json) return json_text(result_json(setting, deals));
  const std::size_t a = setting.side_of_a;
  const Fields modelled = coverage_fields(solver_coverage(setting, a)) +
                          coverage_fields(solver_coverage(setting, 1 - a), "opponent_");
  Table table = table_of(deals, [&](const TriedDeal& deal) { return deal_fields(setting, deal) + modelled; });
  const std::size_t unsolved = count_with(setting, deals, "");
  table.add_heading(fmt::format("Solved {} of {}: A wins {}, B wins {}, {} drawn", deals.size() - unsolved,
                                count_of(deals.size(), "deal"), count_with(setting, deals, "win"),
                                count_with(setting, deals, "loss"), count_with(setting, deals, "draw")));
  add_decks(table, setting);
  if (unsolved > 0)
    table.add_note("Quick wins are the easiest to prove, so the solved deals are no fair sample of all.");
  table.add_note(fmt::format("At most {:g} s for each deal. Give a deal's --seed alone to read its line.",
                             setting.seconds));
  add_model_notes(table, setting, deals);
  return table.render(setting.style);
}

}  // namespace ninthpick
