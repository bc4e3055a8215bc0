#include "reports/decks/deck_check_report.hpp"

#include <fmt/core.h>

#include "reports/decks/deck_check_json.hpp"
#include "reports/decks/deck_check_words.hpp"
#include "reports/decks/sim_report.hpp"
#include "reports/format/credit.hpp"

namespace ninthpick {
namespace {

constexpr int longest_bar = 40;

std::string spell_name(const SimDeck& deck, const CheckedSpell& spell, Language language) {
  const std::string& name = deck.cards[spell.card].entry.card.name_in(language);
  const std::string face = checked_face(deck, spell, language);
  return face.empty() || face == name ? name : fmt::format("{} ({})", name, face);
}

Column figure_column(std::string heading) {
  return {std::move(heading), "", Align::right};
}

Table summary_table(const SimDeck& deck, const DeckReview& review, Language language) {
  const DeckCheck& check = review.check;
  Table table({{"Figure", "", Align::left}, figure_column("On the play"), figure_column("On the draw")});
  table.add_heading(deck_line(deck));
  table.add_heading(deal_rules_text(check.rules.mulligan, check.rules.smoothing));
  const auto add = [&](std::string_view label, auto figure) {
    table.add_row({Cell::text(label), cell_of(check.seats[0].*figure), cell_of(check.seats[1].*figure)});
  };
  add("Mulligan rate", &CheckedSeat::mulligan_rate);
  add(fmt::format("Screw (at most {} lands on turn {})", screw_lands, screw_turn), &CheckedSeat::screw);
  add(fmt::format("Flood (at least {} lands seen by turn {})", flood_lands, flood_turn), &CheckedSeat::flood);
  add("Curve value", &CheckedSeat::curve_value);
  for (const std::string& line : verdict_lines(deck, review.verdict, language)) table.add_note(line);
  return table;
}

Table curve_table(const DeckCheck& check) {
  Table table(
      {figure_column("Mana value"), figure_column("Spells"), {"█ creatures  ░ others", "", Align::left}});
  table.add_heading("Curve");
  const int most = std::max(longest_bar, std::ranges::max(check.curve, {}, &CurveStep::spells).spells);
  const auto length = [&](int spells) { return (spells * longest_bar + most - 1) / most; };
  for (std::size_t value = check.curve[0].spells > 0 ? 0 : 1; value < check.curve.size(); ++value) {
    const CurveStep& step = check.curve[value];
    std::string bar;
    for (int at = 0; at < length(step.spells); ++at) bar += at < length(step.creatures) ? "█" : "░";
    table.add_row({Cell::text(fmt::format("{}{}", value, value + 1 == check.curve.size() ? "+" : "")),
                   Cell::count(static_cast<std::size_t>(step.spells)),
                   Cell::text(bar.empty() ? " " : bar).in(Tone::magenta)});
  }
  return table;
}

Table turns_table(const DeckCheck& check, PlayOrder order) {
  Table table({figure_column("Turn"), figure_column("Every land drop"), figure_column("Mana used"),
               figure_column("Spells cast"), figure_column("Nothing cast")});
  table.add_heading(fmt::format("Turn by turn, on the {}", to_string(order)));
  for (std::size_t index = 0; index < game_turns; ++index) {
    const TurnFigures& turn = check.on(order).turns[index];
    table.add_row({Cell::count(index + 1), cell_of(turn.land_drop), cell_of(turn.mana_used),
                   cell_of(turn.spells_cast), cell_of(turn.dead_turn)});
  }
  return table;
}

Table spells_table(const SimDeck& deck, const DeckCheck& check, Language language) {
  Table table({{"Spell", "", Align::left},
               {"Cost", "", Align::left},
               figure_column("Turn"),
               figure_column("Play"),
               figure_column("Draw"),
               figure_column("Given lands: play"),
               figure_column("draw")});
  table.add_heading("Castable on its turn, whether drawn or not");
  for (std::size_t index = 0; index < check.spells.size(); ++index) {
    const CheckedSpell& spell = check.spells[index];
    const Castability& play = check.seats[0].spells[index];
    const Castability& draw = check.seats[1].spells[index];
    const auto given = [](const Castability& odds) {
      return odds.given_lands ? cell_of(*odds.given_lands) : Cell();
    };
    table.add_row({Cell::text(spell_name(deck, spell, language)), Cell::text(cost_text(deck, spell)),
                   Cell::count(static_cast<std::size_t>(spell.turn)), cell_of(play.castable),
                   cell_of(draw.castable), given(play), given(draw)});
  }
  table.add_note("Given lands: among games with as many lands as the spell's mana value.");
  add_sim_notes(table, deck, language, check.seed, check.games);
  return table;
}

/// One row for each figure.
Table long_table(const SimDeck& deck, const DeckCheck& check, Language language) {
  Table table(
      {{"", "seat"}, {"", "figure"}, {"", "turn"}, {"", "name"}, {"", "value"}, {"", "low"}, {"", "high"}});
  for (const PlayOrder order : both_orders) {
    const CheckedSeat& seat = check.on(order);
    Cell turn;
    Cell name;
    const auto add = [&](std::string_view figure, const auto& estimate) {
      const auto& [value, low, high] = estimate;
      table.add_row({Cell::text(to_string(order)), Cell::text(figure), turn, name, Cell::number(value, 0),
                     Cell::number(low, 0), Cell::number(high, 0)});
    };
    add("mulligan_rate", seat.mulligan_rate);
    add("screw", seat.screw);
    add("flood", seat.flood);
    add("curve_value", seat.curve_value);
    for (std::size_t index = 0; index < game_turns; ++index) {
      turn = Cell::count(index + 1);
      add("land_drop", seat.turns[index].land_drop);
      add("mana_used", seat.turns[index].mana_used);
      add("spells_cast", seat.turns[index].spells_cast);
      add("dead_turn", seat.turns[index].dead_turn);
    }
    for (std::size_t index = 0; index < check.spells.size(); ++index) {
      turn = Cell::count(static_cast<std::size_t>(check.spells[index].turn));
      name = Cell::text(spell_name(deck, check.spells[index], language));
      add("castable", seat.spells[index].castable);
      if (seat.spells[index].given_lands) add("castable_given_lands", *seat.spells[index].given_lands);
    }
  }
  table.set_credit(data_credit({&deck.source, 1}));
  return table;
}

}  // namespace

std::string deck_check_report(const SimDeck& deck, const DeckReview& review, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return json_text(deck_check_json(deck, review, style.language));
  const DeckCheck& check = review.check;
  if (style.format == OutputFormat::csv) return long_table(deck, check, style.language).render(style);
  std::string text = summary_table(deck, review, style.language).render(style);
  for (const Table& table : {curve_table(check), turns_table(check, PlayOrder::play),
                             turns_table(check, PlayOrder::draw), spells_table(deck, check, style.language)})
    text += "\n" + table.render(style);
  if (!review.expectations.empty()) text += '\n';
  for (const ExpectationResult& result : review.expectations) {
    const std::string line = expectation_line(deck, result, style.language);
    text += style.format == OutputFormat::markdown
                ? "- " + markdown_text(line)
                : paint(line, result.met ? Tone::green : Tone::red, style.color);
    text += '\n';
  }
  return text;
}

}  // namespace ninthpick
