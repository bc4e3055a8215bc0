// ninthpick trends: the cards whose ratings rose or fell.
#include <fmt/core.h>

#include "app/commands/commands.hpp"
#include "app/options/selection_options.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "engine/sets/study.hpp"
#include "reports/sets/trends_report.hpp"

namespace ninthpick {
namespace {

struct TrendsOptions {
  SelectionOptions selection;
  std::optional<std::string> card;
  std::optional<int> top;
  std::optional<std::string> between;
  std::optional<std::string> other_range;  ///< An option takes one word, so this one is positional.
  std::uint64_t seed = 1;
};

DayRange range_from(const std::string& text) {
  const auto day = [](const std::string& part) {
    return part.empty() ? std::nullopt : std::optional(day_argument("--between", part));
  };
  const std::size_t dots = text.find("..");
  const DayRange range{day(text.substr(0, dots)),
                       day(dots == std::string::npos ? text : text.substr(dots + 2))};
  if (range.first && range.last && *range.last < *range.first)
    throw UsageError(
        fmt::format("the range {} of --between ends before it starts; swap its days", excerpt(text)));
  return range;
}

/// The earlier first.
std::vector<DayRange> ranges_from(const TrendsOptions& options) {
  if (!options.between && !options.other_range) return {};
  if (!options.between || !options.other_range)
    throw UsageError(
        "--between takes two ranges of days, as in --between 2024-09-24..2024-09-30 2024-10-15..");
  std::vector ranges{range_from(*options.between), range_from(*options.other_range)};
  std::ranges::sort(ranges, {}, &DayRange::first);
  if (!ranges[0].last || !ranges[1].first || *ranges[1].first <= *ranges[0].last) {
    throw UsageError(fmt::format("the ranges {} and {} of --between overlap; end one before the other starts",
                                 excerpt(*options.between), excerpt(*options.other_range)));
  }
  return ranges;
}

ExitStatus trends(Context& context, const TrendsOptions& options) {
  const std::vector<DayRange> ranges = ranges_from(options);
  const auto top = rows_argument("--top", options.top);
  const auto [found, scope] = study_trends(
      context.workspace(), {request_from(options.selection), options.card}, ranges, options.seed);
  Context::print(trends_report(found, {scope, top}, context.style()));
  if (context.style().format == OutputFormat::csv) {
    // CSV has no room for what the other formats say above and below their rows.
    Context::note(fmt::format("seed {}; counted {}, {} with a guessed date; left out {} with no date",
                              options.seed, count_of(found.timeline.counted.drafts, "draft"),
                              with_commas(found.timeline.guessed), with_commas(found.timeline.undated)));
  }
  return ExitStatus::done;
}

}  // namespace

void add_trends_command(Command& program) {
  Command command = program.subcommand("trends", "Print the cards that rose or fell over time");
  auto& options = command.runs(trends);
  add_selection_options(command, options.selection);
  command.option("--between FROM..TO FROM..TO", options.between,
                 "Compare two ranges of days, not weeks. A range's end may be left open");
  command.option("range FROM..TO", options.other_range, "The second range of --between");
  const Option card =
      command.option("--card NAME", options.card, "Print this card's rating in each week or range");
  command.option("--top N", options.top, "Only the N greatest rises and the N greatest falls").excludes(card);
  command.option("--seed N", options.seed, "For the shuffles that measure noise (default: 1)");
  command.example("ninthpick trends --set DSK");
  command.example("ninthpick trends --set DSK --between 2024-09-24..2024-09-30 2024-10-15..");
  command.example("ninthpick trends --set DSK --card \"Sheltered by Ghosts\"");
}

}  // namespace ninthpick
