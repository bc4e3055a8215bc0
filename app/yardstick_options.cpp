#include "app/yardstick_options.hpp"

#include "app/opposition.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {
namespace {

Yardstick duel_yardstick(Context& context, const YardstickOptions& options, std::span<const SimDeck> decks) {
  const GoalOptions& goal = options.goal;
  if (goal.goal || goal.redraw_unless || goal.opening_cards ||
      options.sim.casting_rule() != Casting::most_mana)
    throw UsageError("--goal, --redraw-unless, --hand-size and --casting are not for duels; leave them out");
  DuelOptions duel = options.duel;
  duel.turns = goal.turns;
  return duel::win_yardstick(opposition_of(context, duel, options.sim, decks), options.sim.threads);
}

}  // namespace

void YardstickOptions::declare(Command& command, const UsualGames& games) {
  usual = games;
  command
      .option("--model", model,
              "What a deck is judged by: its curve value (the default), or its wins in duels")
      .one_of({"curve", "duel"});
  goal.declare(command, "; in duels, the turn after which a game is a stall (default: 30)");
  duel.declare_field(command);
  duel.declare_players(command);
  command.option("--mulligan", sim.mulligan, "none, lands or best (default: lands, or none with --goal)")
      .value_name("RULE")
      .one_of({"none", "lands", "best"});
  sim.declare_smoothing(command);
  sim.declare_casting(command);
  sim.declare_run(command, usual.curve,
                  (usual.goal == usual.curve ? "" : ", " + with_commas(usual.goal) + " with --goal") +
                      ", or " + with_commas(usual.duel) + " duels");
  sim.games = 0;
}

Yardstick YardstickOptions::yardstick(Context& context, std::span<const SimDeck> decks) const {
  if (model == "duel") return duel_yardstick(context, *this, decks);
  refuse_duel_options(duel);
  SimOptions chosen = sim;
  if (chosen.mulligan.empty()) chosen.mulligan = goal.goal ? "none" : "lands";
  if (!goal.goal) {
    if (goal.turns || goal.redraw_unless || goal.opening_cards)
      throw UsageError("--turns, --redraw-unless and --hand-size are for a goal; give --goal too");
    return curve_yardstick({chosen.mulligan_rule(), chosen.smoothing_rule(), chosen.casting_rule()},
                           sim.threads);
  }
  if (model) throw UsageError("a goal takes the place of the curve value; leave out --model or --goal");
  if (chosen.casting_rule() != Casting::most_mana)
    throw UsageError("--casting is for the curve value; with --goal the player casts what the goal needs");
  GoalRules rules = goal.rules(chosen);
  check_selectors(rules, decks);
  return goal_yardstick(std::move(rules), sim.threads);
}

SimOptions YardstickOptions::run_for(const Yardstick& yardstick) const {
  SimOptions run = sim;
  if (run.games != 0) return run;
  run.games = yardstick.duels ? usual_duels(yardstick.duels->terms, usual.duel)
              : goal.goal     ? usual.goal
                              : usual.curve;
  return run;
}

}  // namespace ninthpick
