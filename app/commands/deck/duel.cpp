#include "app/commands/deck/deck_commands.hpp"
#include "app/duel_options.hpp"
#include "app/field.hpp"
#include "app/opposition.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "reports/duel_trace.hpp"
#include "sim/duel/league.hpp"

namespace ninthpick {
namespace {

constexpr std::uint64_t usual_duel_games = 20'000;
constexpr double last_game = 2e10;

struct DuelArguments {
  std::string deck;
  std::optional<std::string> opponent;
  bool trace = false;
  std::optional<std::uint64_t> traced_game;
  DuelOptions duel;
  SimOptions sim;
};

/// Games 1 and 2 are the first pair, with the deck on the play and then on the draw.
std::string trace_game(const DuelSetting& setting, std::uint64_t number) {
  const std::uint64_t pair = (number - 1) / 2;
  const PlayOrder seat = number % 2 == 1 ? PlayOrder::play : PlayOrder::draw;
  const duel::DuelDeck& opponent =
      setting.field != nullptr ? *setting.field->opponent(setting.seed, pair).deck : *setting.opponent;
  const duel::Players players(setting.terms);
  std::vector<duel::Event> events;
  const duel::Duel end =
      duel::play_game({{setting.deck, *players.own}, {opponent, *players.opponent}, setting.terms.turns},
                      seat, setting.seed, pair, &events);
  return duel_trace(setting, {number, opponent, seat, end, events});
}

RunResult<duel::MatchTotals> play(const DuelSetting& setting, SimOptions sim) {
  const duel::Terms& terms = setting.terms;
  if (sim.games == 0) sim.games = usual_duels(terms, usual_duel_games);
  const WatchedRun run(sim);
  if (setting.field != nullptr) {
    auto result = duel::play_field(setting.deck, *setting.field, terms, run.options());
    return {std::move(result.totals.match), result.games};
  }
  const duel::Players players(terms);
  return duel::play_match({{setting.deck, *players.own}, {*setting.opponent, *players.opponent}, terms.turns},
                          run.options(), terms.chunk());
}

ExitStatus run_duel(Context& context, const DuelArguments& arguments) {
  const SimOptions& sim = arguments.sim;
  const duel::Terms terms = arguments.duel.terms(sim);
  if (arguments.opponent && arguments.duel.field)
    throw UsageError("the opponent is a second deck or --field, not both; leave one out");
  const duel::DuelDeck deck(load_sim_deck(context, arguments.deck), terms.deal, sim.threads);
  DuelSetting setting{.deck = deck, .terms = terms, .seed = sim.seed, .style = context.style()};
  std::optional<duel::DuelDeck> opponent;
  std::optional<duel::Field> field;
  if (arguments.duel.field) {
    setting.field = &field.emplace(
        load_field(context, *arguments.duel.field, terms.deal, sim.threads, {&deck.sim.name, 1}));
  } else if (arguments.opponent && *arguments.opponent != arguments.deck) {
    setting.opponent =
        &opponent.emplace(load_sim_deck(context, *arguments.opponent), terms.deal, sim.threads);
    // A draft's ID can be cut to several lengths.
    if (opponent->sim.name == deck.sim.name && setting.is_mirror()) setting.opponent = &deck;
  } else {
    setting.opponent = &deck;
  }
  Context::print(arguments.trace || arguments.traced_game
                     ? trace_game(setting, arguments.traced_game.value_or(1))
                     : duel_report(setting, play(setting, sim)));
  return ExitStatus::done;
}

}  // namespace

void add_deck_duel(Command& deck) {
  Command command = deck.subcommand("duel", "Play a deck against another, in a model of creature combat");
  auto& arguments = command.options<DuelArguments>();
  command.option("deck", arguments.deck, "A deck file or a draft's ID; results are told for this one")
      .value_name("A")
      .required();
  command.option("opponent", arguments.opponent, "Another; without it or --field, the deck plays itself")
      .value_name("B");
  arguments.duel.declare(command);
  command.flag("--trace", arguments.trace, "Print the first game, move by move, instead of the figures");
  command
      .option("--trace-game", arguments.traced_game,
              "Print this game instead; in the odd ones the first deck is on the play")
      .value_name("N")
      .between(1, last_game);
  arguments.sim.declare_mulligan(command, MulliganRule::lands);
  arguments.sim.declare_smoothing(command);
  arguments.sim.declare_run(command, usual_duel_games,
                            " in each seat, or " + with_commas(searching_duels) + " if a player searches");
  arguments.sim.games = 0;
  command.example("ninthpick deck duel a.txt b.txt");
  command.example("ninthpick deck duel a.txt --players search,rules");
  command.example("ninthpick deck duel a.txt b.txt --trace");
  command.action([&arguments](Context& context) { return run_duel(context, arguments); });
}

}  // namespace ninthpick
