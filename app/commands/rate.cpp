// ninthpick rate: the pick-order table.
#include <fmt/core.h>

#include <algorithm>

#include "analysis/table_list.hpp"
#include "app/commands.hpp"
#include "app/selection.hpp"
#include "core/display_text.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "ingest/decks/list_reader.hpp"
#include "reports/rate_report.hpp"

namespace ninthpick {
namespace {

struct RateOptions {
  SelectionOptions selection;
  std::string by = "score";
  std::vector<std::string> rarities;
  std::optional<std::string> colors;
  std::optional<int> top;
  std::optional<std::string> list;
  bool hide_thin = false;
};

Rarity rarity_from(std::string_view word) {
  auto rarity = parse_rarity(word);
  if (!rarity && word.size() > 2 && word.ends_with('s'))
    rarity = parse_rarity(word.substr(0, word.size() - 1));
  if (rarity) return *rarity;
  throw UsageError(
      fmt::format("--rarity does not take {}; use common, uncommon, rare, mythic, special or basic, or their "
                  "first letters, as in c,u",
                  excerpt(word)));
}

CardFilter card_filter(const RateOptions& options) {
  CardFilter filter{.hide_thin = options.hide_thin};
  for (const auto& word : options.rarities) filter.rarities.push_back(rarity_from(word));
  if (options.colors) {
    filter.colors = ColorFilter::parse(*options.colors);
    if (!filter.colors) {
      throw UsageError(
          fmt::format("--colors does not take {}; use the letters W, U, B, R and G, C for colourless and M "
                      "for multicoloured, as in WU",
                      excerpt(*options.colors)));
    }
  }
  if (options.top) {
    if (*options.top < 1) throw UsageError("--top takes a number of cards, 1 or more");
    filter.top = static_cast<std::size_t>(*options.top);
  }
  return filter;
}

void apply_list(SetTable& table, const CardList& list, const CardLookup& cards) {
  constexpr std::size_t most_warnings = 20;
  std::vector<std::string> drafted;
  drafted.reserve(table.rows.size());
  for (const CardRow& row : table.rows) drafted.push_back(row.card.name);
  const auto unknown = limit_to_list(table, list, cards);
  for (const ListedCard& entry : std::span(unknown).first(std::min(unknown.size(), most_warnings))) {
    const auto nearest = nearest_card(entry.name, drafted, cards);
    const std::string remedy = nearest ? fmt::format("did you mean {}?", excerpt(*nearest))
                                       : "check the spelling, or run \"ninthpick cards update\"";
    const std::string reason =
        fmt::format("neither the catalogue nor these drafts have {}; {}", excerpt(entry.name), remedy);
    Context::warn(printable(Problem{list.path, entry.line, reason}.describe()));
  }
  if (unknown.size() > most_warnings) {
    Context::note(fmt::format("{} more like these, among the table's last rows",
                              with_commas(unknown.size() - most_warnings)));
  }
}

ExitStatus rate(Context& context, const RateOptions& options) {
  const CardFilter filter = card_filter(options);
  const auto list = options.list ? std::optional(read_card_list(*open_file(*options.list))) : std::nullopt;
  const Selection selection = select_drafts(context, options.selection);
  SetTable table = make_set_table(selection.set, *selection.drafts, context.cards());
  if (list) apply_list(table, *list, context.cards());
  // Logs that describe their cards can stand in for the catalogue.
  if (!table.has_catalogue && table.unknown_cards > 0 && (filter.colors || !filter.rarities.empty())) {
    throw Error(fmt::format("{} needs the card catalogue; run \"ninthpick cards update\"",
                            filter.colors ? "--colors" : "--rarity"));
  }
  Context::print(rate_report(table, {selection.filters, filter}, context.style()));
  if (const auto advice = catalogue_advice(table); !advice.empty()) Context::note(advice);
  return ExitStatus::done;
}

}  // namespace

void add_rate_command(Command& program) {
  Command command = program.subcommand("rate", "Print a set's pick order");
  auto& options = command.options<RateOptions>();
  add_selection_options(command, options.selection);
  command.option("--by", options.by, "The order: score is times passed, corrected for rarity")
      .one_of({"score"})
      .value_name("METHOD");
  command
      .option("--rarity", options.rarities,
              "Only these rarities, by name or first letter: common,uncommon or c,u")
      .comma_separated()
      .value_name("LIST");
  command
      .option("--colors", options.colors,
              "Only cards that a deck of these colours can play: WU. C adds colourless cards, M "
              "multicoloured ones")
      .value_name("LETTERS");
  command.option("--list", options.list, "Only the cards of this cube list, those never seen included").value_name("FILE");
  command.option("--top", options.top, "Only the best N cards").value_name("N");
  command.flag("--hide-thin", options.hide_thin, "Leave out cards with too small a sample to trust");
  command.example("ninthpick rate --set BFZ --by score");
  command.example("ninthpick rate --set BFZ --rarity common --colors WU --top 10");
  command.example("ninthpick rate --set \"Tuesday cube\" --list cube.csv");
  command.action([&options](Context& context) { return rate(context, options); });
}

}  // namespace ninthpick
