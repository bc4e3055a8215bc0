#include "app/cli/report_problems.hpp"

#include <algorithm>

#include "app/cli/context.hpp"
#include "app/cli/remedies.hpp"
#include "core/support/display_text.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

void report_problems(ImportTally& tally, std::string_view about_the_rest) {
  add_remedies(tally.rejected);
  add_remedies(tally.warnings);
  constexpr std::size_t most_warnings = 50;
  const std::size_t shown = std::min(most_warnings, tally.warnings.size());
  // A line for each, even if a file's name holds a line break.
  for (std::size_t i = 0; i < shown; ++i) Context::warn(printable(tally.warnings[i].describe()));
  if (tally.warnings.size() > shown)
    Context::note(count_of(tally.warnings.size() - shown, "more warning").append(about_the_rest));
  for (const Problem& problem : tally.rejected) Context::report_error(printable(problem.describe()));
}

}  // namespace ninthpick
