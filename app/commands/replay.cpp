#include <fmt/core.h>

#include "app/commands.hpp"
#include "app/draft_access.hpp"
#include "app/output_file.hpp"
#include "app/overwrite_guard.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "reports/replay_page.hpp"

namespace ninthpick {
namespace {

struct ReplayArguments {
  std::string draft;
  std::string output;
  bool names = false;
  bool invented = false;
};

void explain_unknown_cards(const Draft& draft, const CardLookup& cards) {
  const std::vector<std::string> unknown = unknown_cards(draft, cards);
  if (unknown.empty() && cards.empty())
    Context::note("The page has only the logs' own card data; `ninthpick cards update` adds rules text.");
  if (unknown.empty()) return;
  if (cards.empty()) {
    Context::note(
        "With no card catalogue the page shows names only. Run `ninthpick cards update`, then this again, "
        "to add images, costs, rules text and Japanese.");
    return;
  }
  Context::warn(fmt::format(
      "the catalogue lacks {} ({}{}), which the page shows by name only; `ninthpick cards update` adds new "
      "sets",
      count_of(unknown.size(), "card"), excerpt(unknown.front()), unknown.size() > 1 ? ", ..." : ""));
}

ExitStatus write_replay(Context& context, const ReplayArguments& arguments) {
  refuse_overwriting(context, "the page", arguments.output, arguments.draft);
  const Draft draft = load_draft(context, arguments.draft);
  const ReplayOptions options{
      .language = context.style().language, .names = arguments.names, .invented = arguments.invented};
  write_output_file(arguments.output, replay_page(draft, context.cards(), options));
  if (arguments.output != "-") {
    Context::note(fmt::format("Wrote {}: draft {}, {}. Open it in a browser, or send it as it is.",
                              arguments.output, draft.id, count_of(draft.picks.size(), "pick")));
  }
  explain_unknown_cards(draft, context.cards());
  return ExitStatus::done;
}

}  // namespace

void add_replay_command(Command& program) {
  Command command =
      program.subcommand("replay", "Write a draft as one web page that steps through its picks");
  auto& arguments = command.options<ReplayArguments>();
  command.option("draft", arguments.draft, "A draft's ID, or a log file, which need not be imported")
      .value_name("ID|FILE")
      .required();
  command.option("-o,--output", arguments.output, "The page to write; - is standard output")
      .value_name("PAGE.html")
      .required();
  command.flag("--names", arguments.names, "Put the players' names in the page");
  command.flag("--invented", arguments.invented, "Say in the page that its cards and draft are invented");
  command.example("ninthpick replay 3fa9 -o draft.html");
  command.example("ninthpick replay my-draft.txt -o draft.html --lang ja");
  command.action([&arguments](Context& context) { return write_replay(context, arguments); });
}

}  // namespace ninthpick
