#include "app/cli/refuse_formats.hpp"
#include "app/commands/deck/deck_commands.hpp"
#include "app/options/deck_argument.hpp"
#include "app/options/deck_output.hpp"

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
  declare_deck(command, arguments.deck);
  arguments.output.declare(command);
  command.example("ninthpick deck export deck.txt --format arena");
  command.example("ninthpick deck export 3fa2 -o deck.dek");
  command.action([&arguments](Context& context) {
    refuse_formats(context, "deck export writes a deck for MTGO or Arena, as --format says");
    const DeckFormat format = arguments.output.format(context).value_or(DeckFormat::mtgo);
    arguments.output.write(context, load_deck(context, arguments.deck), format);
    return ExitStatus::done;
  });
}

}  // namespace ninthpick
