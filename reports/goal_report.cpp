#include "reports/goal_report.hpp"

#include <fmt/core.h>

#include "reports/credit.hpp"
#include "reports/sim_report.hpp"

namespace ninthpick {
namespace {

Json seat_json(const std::vector<Proportion>& reached) {
  Json turns = Json::array();
  for (std::size_t turn = 0; turn < reached.size(); ++turn)
    turns.push_back({{"turn", turn}, {"reached", json_of(reached[turn])}});
  return {{"turns", turns}};
}

Json goal_json(const SimDeck& deck, const GoalRules& rules, const GoalResult& result, std::uint64_t seed,
               Language language) {
  Json json = deck_json(deck, language);
  json["goal"] = rules.goal.text;
  json["seed"] = seed;
  json["games"] = result.games;
  json["exact"] = result.games == 0;
  json["hand_size"] = rules.opening_cards;
  json["mulligan"] = to_string(rules.mulligan);
  json["smoothing"] = to_string(rules.smoothing);
  json["redraw"] = nullptr;
  if (result.redraws) {
    json["redraw"] = {{"unless", rules.redraw_unless->text},
                      {"rate", json_of(result.redraws->rate)},
                      {"per_hand", json_of(result.redraws->per_hand)}};
  }
  json["play"] = seat_json(result.play);
  json["draw"] = seat_json(result.draw);
  return json;
}

Cell chance_cell(const Proportion& share) {
  const double margin = std::max(share.high - share.p, share.p - share.low);
  return Cell::share(share.p).shown_as(fmt::format(
      "{:6.2f}%{}", 100 * share.p, margin > 0 ? fmt::format(" ±{:.2f}", std::max(100 * margin, 0.01)) : ""));
}

}  // namespace

std::string goal_report(const SimDeck& deck, const GoalRules& rules, const GoalResult& result,
                        std::uint64_t seed, const OutputStyle& style) {
  if (style.format == OutputFormat::json)
    return json_text(goal_json(deck, rules, result, seed, style.language));
  Table table({{"Turn", "turn", Align::right},
               {"On the play", "play"},
               {"", "play_low"},
               {"", "play_high"},
               {"On the draw", "draw"},
               {"", "draw_low"},
               {"", "draw_high"}});
  table.add_heading("The chance of having reached " + rules.goal.text);
  table.add_heading(deck_line(deck));
  for (std::size_t turn = 0; turn < result.play.size(); ++turn) {
    const Proportion& play = result.play[turn];
    const Proportion& draw = result.draw[turn];
    table.add_row({Cell::count(turn), chance_cell(play), Cell::share(play.low), Cell::share(play.high),
                   chance_cell(draw), Cell::share(draw.low), Cell::share(draw.high)});
  }
  table.add_note(fmt::format("Turn 0 is the opening hand. Mulligans: {}.{}", to_string(rules.mulligan),
                             rules.smoothing == Smoothing::none ? "" : " Hands are smoothed as on Arena."));
  if (result.redraws) {
    const std::string rate = chance_cell(result.redraws->rate).shown();
    table.add_note(fmt::format(
        "{} of deals fail {} and are redrawn: {:.2f} redraws for each hand that qualifies.",
        rate.substr(rate.find_first_not_of(' ')), rules.redraw_unless->text, result.redraws->per_hand.value));
  }
  if (result.games > 0) {
    add_sim_notes(table, deck, style.language, seed, result.games);
  } else {
    for (const std::string& line : simplified_lines(deck, style.language))
      table.add_note("Simplified: " + line);
    table.add_note("Every chance is exact: no game was simulated.");
    table.set_credit(data_credit({&deck.source, 1}));
  }
  return table.render(style);
}

}  // namespace ninthpick
