#include <fmt/core.h>

#include "app/cli/remedies.hpp"
#include "app/commands/commands.hpp"
#include "app/platform/card_update.hpp"
#include "core/support/text.hpp"
#include "engine/cards/card_import.hpp"
#include "reports/cards/card_import_report.hpp"
#include "reports/cards/card_report.hpp"

namespace ninthpick {
namespace {

/// Runs an import, which changes nothing unless it succeeds.
ExitStatus fill_catalogue(Context& context, const std::function<CardImportSummary()>& import) {
  CardImportSummary summary;
  try {
    summary = import();
  } catch (const UsageError&) {
    throw;
  } catch (const Error& error) {
    Context::report_error(with_remedy(error));
    Context::note("the catalogue was not changed");
    return ExitStatus::failed;
  }
  add_remedies(summary.warnings);
  for (const Problem& warning : summary.warnings) Context::warn(warning.describe());
  Context::print(render_card_import(summary, context.style()));
  return ExitStatus::done;
}

Card find_card(Context& context, const std::string& name) {
  const CardLookup& cards = context.cards();
  if (auto card = cards.find(name)) return std::move(*card);
  const auto suggestion = cards.suggest(name);
  const auto nearest = suggestion ? cards.find(*suggestion) : std::nullopt;
  std::string remedy = "check the spelling, or run \"ninthpick cards update\" if it is new";
  if (cards.empty()) remedy = "the catalogue is empty, so run \"ninthpick cards update\"";
  if (nearest) {
    remedy = fmt::format("{}did you mean {}?", cards.empty() ? remedy + "; or " : "",
                         excerpt(nearest->name_in(context.style().language)));
  }
  throw Error(fmt::format("no card is named {}; {}", excerpt(name), remedy));
}

void add_update(Command command) {
  auto& options = command.options<CardUpdateOptions>();
  command.option("--set CODE", options.sets, "Fetch only this set and those in its boosters; may be repeated")
      .comma_separated();
  command.option("--from URL", options.from, "A base URL or a folder (default: " + options.from + ")");
  command.example("ninthpick cards update");
  command.example("ninthpick cards update --set BFZ --set OGW");
  command.action([&options](Context& context) {
    return fill_catalogue(context, [&] { return update_cards(context.workspace(), options); });
  });
}

void add_import(Command command) {
  auto& paths = command.options<std::vector<std::string>>();
  command
      .option("file FILE", paths,
              "JSON files or 17Lands' cards.csv, plain or compressed; folders of them; "
              "lists of custom cards; or - for standard input")
      .required();
  command.example("ninthpick cards import AllPrintings.json.xz");
  command.example("ninthpick cards import KTK.json default-cards.jsonl.gz");
  command.action([&paths](Context& context) {
    return fill_catalogue(context, [&] {
      CardImport import(context.workspace());
      for (const auto& path : paths) import.add_path(path);
      return import.commit();
    });
  });
}

void add_show_card(Command command) {
  auto& words = command.options<std::vector<std::string>>();
  command.option("name NAME", words, "In English or Japanese, of the card or of one face").required();
  command.example("ninthpick cards show siege rhino");
  command.example("ninthpick cards show \"Fire // Ice\" --lang ja");
  command.action([&words](Context& context) {
    Context::print(render_card(find_card(context, join(words, " ")), context.style()));
    return ExitStatus::done;
  });
}

}  // namespace

void add_cards_command(Command& program) {
  Command cards = program.subcommand("cards", "Fill and read the card catalogue");
  add_update(cards.subcommand("update", "Download card data from MTGJSON"));
  add_import(cards.subcommand("import",
                              "Add MTGJSON, Scryfall or 17Lands files, or custom cards, to the catalogue"));
  add_show_card(cards.subcommand("show", "Print a card and its printings"));
}

}  // namespace ninthpick
