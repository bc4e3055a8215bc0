#include "app/options/contributor_options.hpp"

#include "core/drafts/draft.hpp"
#include "core/drafts/people/pseudonym.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

void ContributorAssignment::declare(Command& command) {
  const Option by_label = command.option("--contributor LABEL", label, "Record who drafted");
  command.flag("--mine", mine, "Record that you drafted").excludes(by_label);
}

std::string ContributorAssignment::value() const {
  if (!label) return std::string(mine ? my_contributor : "");
  std::string contributor = printable(trim(*label));
  if (contributor.empty() || is_pseudonym(contributor))
    throw UsageError("--contributor needs a label that does not start with \"#\"");
  return contributor;
}

}  // namespace ninthpick
