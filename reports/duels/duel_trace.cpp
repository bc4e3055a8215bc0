#include "reports/duels/duel_trace.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/duels/duel_notes.hpp"
#include "reports/duels/duel_story.hpp"

namespace ninthpick {
namespace {

using duel::Outcome;

struct Told : StorySides {
  Told(const DuelSetting& setting, const TracedGame& game) : StorySides{.a = duel::side_of(game.seat)} {
    decks[a] = &setting.deck;
    decks[b()] = &game.opponent;
    turns = story_of(game.events, *this, setting.style.language);
  }

  std::vector<StoryTurn> turns;
};

std::string ending_of(const duel::Duel& end, const Told& told) {
  const Outcome outcome = end.outcome_for(told.a);
  if (outcome == Outcome::stall) return fmt::format("A stall: nobody has won after turn {}.", end.turn());
  if (outcome == Outcome::draw) return fmt::format("A draw: both lose at once on turn {}.", end.turn());
  const std::size_t winner = outcome == Outcome::win ? told.a : told.b();
  return fmt::format("{} wins on turn {}, with {} life.", told.label(winner), end.turn(),
                     end.side(winner).board.life);
}

std::string as_json(const DuelSetting& setting, const TracedGame& game, const Told& told) {
  Json json{{"seed", setting.seed},         {"game", game.number},
            {"seat", to_string(game.seat)}, {"outcome", to_string(game.end.outcome_for(told.a))},
            {"last_turn", game.end.turn()}, {"trace", story_json(told.turns, told)}};
  json.update(terms_json(setting.terms));
  json["decks"] = Json::array({duel_deck_json(setting.deck, setting.style.language),
                               duel_deck_json(game.opponent, setting.style.language)});
  json["credit"] = text_or_null(setting.credit());
  return json_text(json);
}

std::string as_csv(const DuelSetting& setting, const Told& told) {
  std::vector<Fields> rows;
  for (const StoryTurn& turn : told.turns) {
    for (const StoryStep& step : turn.steps) {
      rows.push_back(Fields{{"turn", "", Cell::label(turn.number)}} + step_fields(step, told) +
                     coverage_fields(told.decks[step.side]->coverage()));
    }
  }
  Table table = table_of(rows);
  table.set_credit(setting.credit());
  return table.render(setting.style);
}

/// Lines for a terminal or for Markdown.
class Transcript {
 public:
  explicit Transcript(const OutputStyle& style)
      : markdown_(style.format == OutputFormat::markdown), color_(style.color) {}

  void heading(std::string_view line) {
    const bool title = text_.empty();
    if (!title) text_ += '\n';
    text_ += markdown_ ? fmt::format("{} {}\n\n", title ? "##" : "###", markdown_text(line))
                       : paint(line, Tone::strong, color_) + '\n';
  }
  void item(std::string_view line, Tone tone = Tone::plain) {
    text_ += (markdown_ ? "- " + markdown_text(trim(line)) : "  " + paint(line, tone, color_)) + '\n';
  }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  bool markdown_;
  bool color_;
  std::string text_;
};

std::string as_text(const DuelSetting& setting, const TracedGame& game, const Told& told) {
  Transcript out(setting.style);
  out.heading(fmt::format("Game {} of seed {}", game.number, setting.seed));
  for (const std::size_t side : {told.a, told.b()}) out.item(told.line_about(side));
  out.item(terms_line(setting.terms));
  out.item(duel_caveat);
  const StoryTurn* before = &told.turns.front();
  for (const StoryTurn& turn : told.turns) {
    out.heading(turn.number == 0
                    ? "Opening hands"
                    : fmt::format("Turn {} of {} (life: A {}, B {})", turn.number, told.label(turn.side),
                                  before->life[told.a], before->life[told.b()]));
    for (const StoryStep& step : turn.steps) out.item(step.text, tone_of(step));
    if (turn.steps.empty()) out.item(fmt::format("{} does nothing", told.label(turn.side)));
    for (const std::size_t side : {told.a, told.b()}) {
      if (turn.creatures[side] == before->creatures[side]) continue;
      const std::string board = counted_list(turn.creatures[side]);
      out.item(fmt::format("{}'s board: {}", told.label(side), board.empty() ? "empty" : board), Tone::faint);
    }
    before = &turn;
  }
  out.heading(ending_of(game.end, told));
  const auto add_coverage = [&](const duel::DuelDeck& deck) {
    for (const std::string& line : coverage_lines(deck, setting.style)) out.item(line, Tone::faint);
  };
  add_coverage(setting.deck);
  if (&game.opponent != &setting.deck) add_coverage(game.opponent);
  if (!setting.credit().empty()) out.item(std::string(setting.credit()) + '.', Tone::faint);
  return out.text();
}

}  // namespace

std::string duel_trace(const DuelSetting& setting, const TracedGame& game) {
  const Told told(setting, game);
  if (setting.style.format == OutputFormat::json) return as_json(setting, game, told);
  return setting.style.format == OutputFormat::csv ? as_csv(setting, told) : as_text(setting, game, told);
}

}  // namespace ninthpick
