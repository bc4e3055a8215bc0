#include <fmt/core.h>

#include <algorithm>

#include "app/commands.hpp"
#include "app/draft_access.hpp"
#include "app/open_store.hpp"
#include "app/output_file.hpp"
#include "app/overwrite_guard.hpp"
#include "app/set_options.hpp"
#include "core/draft_shape.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/input/text.hpp"
#include "reports/draft_list.hpp"
#include "reports/draft_report.hpp"
#include "reports/mtgo_log.hpp"

namespace ninthpick {
namespace {

constexpr const char* id_help = "A draft's ID, or the start of it";

/// A sentence for people; for programs, the drafts as the list gives them.
void report_change(Context& context, std::string_view verb, std::span<const Draft> drafts) {
  std::vector<DraftSummary> summaries;
  std::string sentences;
  for (const Draft& draft : drafts) {
    summaries.push_back({draft.id, draft.set.name(), draft.picks.size(), is_complete(draft), draft.time.value,
                         draft.time.guessed, draft.source, draft.event, draft.bot, draft.contributor});
    sentences += fmt::format("{} draft {} ({}, {}).\n", verb, draft.id,
                             draft.set.known() ? draft.set.name() : "unknown set",
                             count_of(draft.picks.size(), "pick"));
  }
  const OutputStyle style = context.style();
  Context::print(style.format == OutputFormat::table ? sentences : draft_list_report(summaries, style));
}

void add_list(Command& command) {
  struct Arguments {
    std::optional<std::string> set;
    bool mine = false;
  };
  auto& arguments = command.options<Arguments>();
  command.option("--set", arguments.set, "List only the drafts of this set or cube").value_name("SET");
  command.flag("--mine", arguments.mine, "List only the drafts imported with --mine");
  command.example("ninthpick drafts --set BFZ");
  command.action([&arguments](Context& context) {
    const DraftStore store = open_store(context);
    DraftFilter filter;
    if (arguments.set) filter.set = find_stored_set(store, context.cards(), arguments.set);
    if (arguments.mine) filter.contributor = my_contributor;
    Context::print(draft_list_report(store.list(filter), context.style()));
    return ExitStatus::done;
  });
}

struct OneDraftArguments {
  std::string id;
  bool names = false;
  std::string output = "-";

  void declare(Command& command) {
    command.option("id", id, std::string(id_help) + ", or a log").value_name("ID").required();
    command.flag("--names", names, "Include the players' names");
  }
};

void add_show_draft(Command command) {
  auto& arguments = command.options<OneDraftArguments>();
  arguments.declare(command);
  command.example("ninthpick drafts show 3fa2");
  command.action([&arguments](Context& context) {
    DraftReportOptions options{.player_names = arguments.names};
    if (const auto language = context.settings().language) {
      options.translate = [&context, language](const std::string& written) {
        const auto card = context.cards().find(written);
        return card ? card->name_in(*language) : written;
      };
    }
    Context::print(draft_report(load_draft(context, arguments.id), context.style(), options));
    return ExitStatus::done;
  });
}

void add_export(Command command) {
  auto& arguments = command.options<OneDraftArguments>();
  arguments.declare(command);
  command.option("-o,--output", arguments.output, "Where to write it (default: standard output)")
      .value_name("FILE");
  command.example("ninthpick drafts export 3fa2 -o draft.txt");
  command.action([&arguments](Context& context) {
    refuse_overwriting(context, "the log", arguments.output, arguments.id);
    write_output_file(arguments.output,
                      write_mtgo_log(load_draft(context, arguments.id), {.player_names = arguments.names}));
    return ExitStatus::done;
  });
}

/// A file's text, or the argument itself where that is no file and does not look like a file's name.
std::string read_notes(const std::string& argument) {
  std::error_code ignored;
  const bool like_path = argument == "-" || argument.ends_with(".txt") || argument.ends_with(".md") ||
                         (argument.find('/') != std::string::npos && argument.find(' ') == std::string::npos);
  if (!like_path && !std::filesystem::exists(argument, ignored)) return decode_text(argument);
  return decode_text(open_file(argument)->read_all(limits::line_bytes, "notes"));
}

Deck deck_to_attach(const std::string& path) {
  const DeckFile file = read_deck_file(*open_file(path));
  for (const Problem& warning : file.warnings) Context::warn(warning.describe());
  if (std::ranges::any_of(file.main, [](const DeckLine& line) { return line.defined || !line.tags.empty(); }))
    Context::warn(
        "a draft keeps its deck's names and counts, not tags or definitions; \"ninthpick cards import\" "
        "keeps the definitions");
  return names_and_counts(file);
}

void add_edit(Command command) {
  struct Arguments {
    std::string id;
    SetAssignment set;
    std::optional<std::string> deck;
    std::optional<std::string> notes;
  };
  auto& arguments = command.options<Arguments>();
  command.option("id", arguments.id, id_help).value_name("ID").required();
  arguments.set.declare(command);
  command.option("--deck", arguments.deck, "The deck that was built; \"\" detaches it").value_name("FILE");
  command.option("--notes", arguments.notes, "A file of notes, or their text; \"\" clears them")
      .value_name("FILE");
  command.example("ninthpick drafts edit 3fa2 --cube \"Vintage 2016\"");
  command.action([&arguments](Context& context) {
    const auto set = arguments.set.value(context.cards());
    if (!set && !arguments.deck && !arguments.notes)
      throw UsageError("say what to change: --set, --cube, --deck or --notes");
    const auto deck =
        arguments.deck.value_or("").empty() ? std::nullopt : std::optional(deck_to_attach(*arguments.deck));
    const std::string notes = read_notes(arguments.notes.value_or(""));
    DraftStore store = open_store(context);
    const std::string id = store
                               .edit(arguments.id,
                                     [&](Draft& draft) {
                                       if (set) assign_set(draft, *set);
                                       if (arguments.deck) draft.deck = deck;
                                       if (arguments.notes) draft.notes = notes;
                                     })
                               .id;
    place_drafts(store, context.cards(), set.has_value());
    report_change(context, "Changed", std::vector{store.get(id)});
    return ExitStatus::done;
  });
}

void add_remove(Command command) {
  auto& ids = command.options<std::vector<std::string>>();
  command.option("ids", ids, id_help).value_name("ID").required();
  command.example("ninthpick drafts remove 3fa2");
  command.action([&ids](Context& context) {
    report_change(context, "Removed", open_store(context).remove(ids));
    return ExitStatus::done;
  });
}

}  // namespace

void add_drafts_command(Command& program) {
  Command command = program.subcommand("drafts", "List the drafts, or work on one");
  add_list(command);
  add_show_draft(command.subcommand("show", "Print a draft's picks"));
  add_export(command.subcommand("export", "Write a draft as an MTGO log"));
  add_edit(command.subcommand("edit", "Correct a draft's set, or attach a deck or notes"));
  add_remove(command.subcommand("remove", "Delete drafts; importing them again takes --restore"));
}

}  // namespace ninthpick
