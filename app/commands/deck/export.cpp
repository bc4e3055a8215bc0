#include "app/commands/deck/deck_commands.hpp"
#include "app/deck_access.hpp"
#include "app/deck_output.hpp"
#include "app/overwrite_guard.hpp"
#include "core/error.hpp"

namespace ninthpick {
namespace {

struct ExportArguments {
  std::string deck;
  DeckOutput output;
};

}  // namespace

void add_deck_export(Command& deck) {
  Command command = deck.subcommand("export", "Write a deck as MTGO or Arena imports it");
  auto& arguments = command.options<ExportArguments>();
  command.option("deck", arguments.deck, "A deck file, or a draft's ID").value_name("DECK").required();
  arguments.output.declare(command);
  command.example("ninthpick deck export deck.txt --format arena");
  command.example("ninthpick deck export 3fa2 -o deck.dek");
  command.action([&arguments](Context& context) {
    if (context.settings().format != OutputFormat::table)
      throw UsageError("deck export writes no JSON, CSV or Markdown; choose --format mtgo, dek or arena");
    refuse_overwriting(context, "the deck", arguments.output.path, arguments.deck);
    const DeckFormat format = arguments.output.format(context).value_or(DeckFormat::mtgo);
    arguments.output.write(context, load_deck(context, arguments.deck), format);
    return ExitStatus::done;
  });
}

}  // namespace ninthpick
