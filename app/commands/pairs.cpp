// ninthpick pairs: the cards that go together, beyond their colours.
#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/options/selection_options.hpp"
#include "core/support/text.hpp"
#include "engine/sets/study.hpp"
#include "reports/sets/pairs_report.hpp"

namespace ninthpick {
namespace {

/// Of each kind, for people. JSON and CSV have every row.
constexpr std::size_t usual_rows = 15;

struct PairsOptions {
  SelectionOptions selection;
  std::optional<std::string> card;
  std::optional<int> top;
};

ExitStatus pairs(Context& context, const PairsOptions& options) {
  auto top = rows_argument("--top", options.top);
  const OutputStyle style = context.style();
  if (!top && (style.format == OutputFormat::table || style.format == OutputFormat::markdown))
    top = usual_rows;
  const auto [found, scope] =
      study_pairs(context.workspace(), {request_from(options.selection), options.card});
  Context::print(pairs_report(found, {scope, top}, style));
  if (found.inferred_colors > 0) {
    Context::note(
        fmt::format("inferred the colours of {}; \"ninthpick cards update\" fetches those of real cards, and "
                    "\"ninthpick cards import FILE\" defines custom ones",
                    count_of(found.inferred_colors, "card")));
  }
  return ExitStatus::done;
}

}  // namespace

void add_pairs_command(Command& program) {
  Command command = program.subcommand("pairs", "Print the cards that are taken or passed together");
  auto& options = command.runs(pairs);
  add_selection_options(command, options.selection);
  command.option("--card NAME", options.card, "Only this card's partners");
  command.option("--top N", options.top,
                 "Only the N strongest pairs of each kind (default: 15; all in JSON and CSV)");
  command.example("ninthpick pairs --set DSK");
  command.example("ninthpick pairs --set DSK --card \"Say Its Name\" --top 5");
}

}  // namespace ninthpick
