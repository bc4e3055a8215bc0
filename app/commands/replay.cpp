#include <fmt/core.h>

#include <algorithm>

#include "analysis/drafts/whole_pod.hpp"
#include "app/cli/refuse_formats.hpp"
#include "app/commands/commands.hpp"
#include "app/crowd.hpp"
#include "app/draft_access.hpp"
#include "app/draft_pages.hpp"
#include "app/open_store.hpp"
#include "app/platform/output_file.hpp"
#include "app/set_model.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "ingest/notes_reader.hpp"
#include "ingest/read_drafts.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/pages/replay_page.hpp"

namespace ninthpick {
namespace {

struct ReplayArguments {
  std::string draft;
  std::string output;
  std::optional<std::string> notes;
  std::string title;
  SelectionOptions selection;
  bool names = false;
  bool invented = false;
};

void explain_unknown_cards(const Draft& draft, const CardLookup& cards) {
  const std::vector<std::string> unknown = unknown_cards(draft, cards);
  if (unknown.empty() && cards.empty())
    Context::note(
        "the page has only the logs' own card data; run \"ninthpick cards update\" to add rules text");
  if (unknown.empty()) return;
  if (cards.empty()) {
    Context::note(
        "with no card catalogue the page shows names only; run \"ninthpick cards update\", then this again, "
        "to add images, costs, rules text, Japanese and the deck");
    return;
  }
  Context::warn(fmt::format(
      "the catalogue lacks {} ({}{}), which the page shows by name only; run \"ninthpick cards update\" to "
      "add new sets",
      count_of(unknown.size(), "card"), excerpt(unknown.front()), unknown.size() > 1 ? ", ..." : ""));
}

bool has_database(const Context& context) {
  std::error_code ignored;
  return std::filesystem::exists(context.database_path(), ignored);
}

/// From the draft's own file if that holds the table, else from the database.
std::vector<Draft> find_pod(Context& context, const std::string& id_or_file, const Draft& draft) {
  if (!may_have_pod(draft)) return {};
  std::error_code ignored;
  if (std::filesystem::is_regular_file(id_or_file, ignored)) {
    FoundDrafts found;
    read_drafts(*open_file(id_or_file), context.cards(), found);
    std::vector<Draft> seats;
    for (auto& seat : found.drafts) seats.emplace_back(std::move(seat.draft)).set = draft.set;
    if (auto pod = whole_pod(draft, std::move(seats)); !pod.empty()) return pod;
  }
  return has_database(context) ? pod_of(open_store(context), draft) : std::vector<Draft>{};
}

bool chooses_drafts(const SelectionOptions& given) {
  return given.set || !given.events.empty() || !given.sources.empty() || !given.ranks.empty() ||
         given.since || given.until || given.min_win_rate || given.max_win_rate || given.mine ||
         given.cap_drafter;
}

/// A crowd that the user asked for has to be there; any other may be missing.
std::optional<Selection> find_crowd(Context& context, SelectionOptions wanted, const Draft& draft) {
  const bool stored = draft.set.known() && has_database(context) &&
                      open_store(context).count({.set = draft.set.name(), .bot_seats = false}) > 0;
  if (!stored && !chooses_drafts(wanted)) return std::nullopt;
  if (!wanted.set && draft.set.known()) wanted.set = draft.set.name();
  return select_drafts(context, wanted);
}

void explain_crowd(const Draft& draft, const DraftPageSetup& setup) {
  constexpr std::string_view gain = "the crowd's choices, wheel chances and open colours";
  if (setup.crowd != nullptr) {
    const RatedCrowd& crowd = *setup.crowd;
    Context::note(fmt::format("the crowd is {} of {}{}{}", count_of(crowd.table.drafts, "draft"),
                              set_in_words(crowd.table.set), narrowed_by(crowd.filters),
                              setup.in_crowd == true ? ", this one included" : ""));
    if (draft.set.known() && !equal_ignoring_case(draft.set.name(), crowd.table.set.name()))
      Context::warn(
          fmt::format("the draft is of {}, and its crowd is not; leave out --set unless you mean that",
                      draft.set.name()));
  } else if (draft.set.known()) {
    Context::note(fmt::format("import drafts of {}, then run this again, to add {}", draft.set.name(), gain));
  } else {
    Context::note(
        fmt::format("the draft's set is unknown; with --set and imported drafts, the page adds {}", gain));
  }
}

ExitStatus write_replay(Context& context, const ReplayArguments& arguments) {
  refuse_formats(context, "replay writes a web page");
  if (arguments.draft == "-" && arguments.notes == "-")
    throw UsageError("the log and the notes cannot both be standard input; save one as a file");
  const Draft draft = load_draft(context, arguments.draft);
  const DraftNotes notes = arguments.notes ? read_notes_file(*arguments.notes, draft) : stored_notes(draft);
  const std::vector<Draft> pod = find_pod(context, arguments.draft, draft);
  DraftPageSetup setup{.cards = context.cards(),
                       .language = context.style().language,
                       .names = arguments.names,
                       .invented = arguments.invented,
                       .title = std::string(trim(arguments.title)),
                       .notes = &notes};
  std::optional<RatedCrowd> crowd;
  if (const auto selection = find_crowd(context, arguments.selection, draft)) {
    setup.crowd = &crowd.emplace(rated_crowd_of(context, *selection));
    setup.in_crowd =
        std::ranges::count(selection->store.list(selection->filter), draft.id, &DraftSummary::id) > 0;
  }
  // The deck is the one that `deck build` and `deck check` suggest, whichever drafts the crowd is.
  std::optional<PickModel> unfiltered;
  if (chooses_drafts(arguments.selection)) {
    const auto selection = find_crowd(context, {}, draft);
    setup.deck_ratings = selection ? &unfiltered.emplace(model_of(context, *selection)) : nullptr;
  }
  write_output_file(arguments.output, replay_page_of(draft, pod, setup));
  if (arguments.output != "-") {
    Context::note(fmt::format("wrote {} (draft {}, {}); open it in a browser, or send it as it is",
                              arguments.output, draft.id, count_of(draft.picks.size(), "pick")));
  }
  if (!pod.empty()) Context::note(fmt::format("the page holds all {} seats of the table", pod.size()));
  explain_crowd(draft, setup);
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
  command.option("--notes", arguments.notes, "The author's notes, in lines like \"p1p3: text\"")
      .value_name("FILE");
  command.option("--title", arguments.title, "The page's name, on it and in links' previews")
      .value_name("TEXT");
  command.flag("--names", arguments.names, "Put the players' names in the page");
  command.flag("--invented", arguments.invented, "Say in the page that its cards and draft are invented");
  add_selection_options(command, arguments.selection);
  command.example("ninthpick replay 3fa9 -o draft.html");
  command.example("ninthpick replay 3fa9 -o draft.html --notes notes.txt --title 'My first draft'");
  command.example("ninthpick replay 3fa9 -o draft.html --min-win-rate 0.6");
  command.example("ninthpick replay my-draft.txt -o draft.html --lang ja");
  command.action([&arguments](Context& context) { return write_replay(context, arguments); });
}

}  // namespace ninthpick
