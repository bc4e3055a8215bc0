#include "app/cli/remedies.hpp"

#include <fmt/args.h>

#include <algorithm>
#include <vector>

#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

struct Remedy {
  ProblemKind kind;
  /// "{cause}" is the problem's reason, and any other name in braces one of its details.
  std::string_view words;
};

constexpr Remedy remedies[] = {
    {kinds::deck_not_log,
     R"({cause}; "ninthpick deck check FILE" reads it, and "ninthpick drafts edit ID --deck FILE" )"
     "attaches it"},
    {kinds::cards_not_log, R"({cause}; "ninthpick cards import" takes it)"},
    {kinds::database_not_log, "{cause}; name it with --db and give a draft's ID"},
    {kinds::not_card_data, R"({cause}, and give draft logs to "ninthpick import")"},
    {kinds::deck_left_out, R"({cause}; "ninthpick drafts edit {id} --deck FILE" attaches one)"},
    {kinds::unknown_set_code, "{cause}; if it means a set, give that with --set"},
    {kinds::no_such_pick, R"({cause}, which "ninthpick drafts show" lists)"},

    {kinds::no_catalogue,
     R"({cause}; get it with "ninthpick cards update", or define a card of your own, as in )"
     R"("2 Bear | {{1}}{{G}} | 2/2")"},
    {kinds::unnamed_arena_cards,
     R"({cause}; run "ninthpick cards update" or, if the set is too new for that, )"
     R"("ninthpick cards import" with cards.csv from 17Lands' public datasets)"},
    {kinds::unknown_cards,
     R"({cause}, get the newest cards with "ninthpick cards update", or define a card of your )"
     R"(own, as in "2 Bear | {{1}}{{G}} | 2/2")"},
    {kinds::unknown_printing, R"({cause}; run "ninthpick cards update", or write its English name)"},
    {kinds::pool_lacks_data,
     R"({cause}; run "ninthpick cards update", or give card data to "ninthpick cards import")"},
    {kinds::cards_left_out, R"({cause}; "ninthpick cards update" may have it)"},

    {kinds::no_database,
     R"({cause}; run "ninthpick import" first, or name another with --db or NINTHPICK_DB)"},
    {kinds::damaged_database, "{cause} with --db"},
    {kinds::no_such_draft, R"({cause}; "ninthpick drafts" lists them)"},
    {kinds::no_such_removed_draft, R"({cause}; "ninthpick drafts --removed" lists them)"},
    {kinds::removed_draft, R"({cause}; "ninthpick drafts restore {id}" brings it back)"},
    {kinds::unusable_catalogue, R"({cause}; run "ninthpick cards update" to rebuild it)"},
    {kinds::unusable_home, "{cause}, or set NINTHPICK_HOME to another folder"},

    {kinds::too_many_picks, "{cause}; narrow them with --since"},
    {kinds::too_few_to_test, "{cause}; import more, or name logs to test on with --test"},
    {kinds::one_week, "{cause}, as in --between {first} {second}.."},

    {kinds::short_hand, "{cause}; use --mulligan none and no --smoothing"},
    {kinds::redraw_with_smoothing, "--redraw-unless and --smoothing both choose the deal; give one of them"},
    {kinds::impossible_redraw, "{cause}; give --redraw-unless a condition that some hand meets"},
    {kinds::rare_redraw, "{cause}; loosen --redraw-unless"},
    {kinds::too_many_colors, "{cause}; --model curve chooses its lands better"},
    {kinds::first_hand_only, "{cause}; leave out --mulligans, or use --model curve"},
};

Problem remedied(const Problem& problem) {
  const auto* remedy = std::ranges::find(remedies, problem.kind, &Remedy::kind);
  if (remedy == std::end(remedies)) return problem;
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  values.push_back(fmt::arg("cause", problem.reason));
  for (const auto& [name, value] : problem.details) values.push_back(fmt::arg(name.c_str(), value));
  return {problem.path, problem.line, fmt::vformat(remedy->words, values)};
}

}  // namespace

std::string with_remedy(const Problem& problem) {
  return remedied(problem).describe();
}

std::string with_remedy(const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  if (ours == nullptr) return error.what();
  std::vector<std::string> lines;
  for (const Problem& problem : ours->problems()) lines.push_back(with_remedy(problem));
  return join(lines, "\n");
}

void add_remedies(std::span<Problem> problems) {
  for (Problem& problem : problems) problem = remedied(problem);
}

}  // namespace ninthpick
