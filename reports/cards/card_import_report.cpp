#include "reports/cards/card_import_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/format/problems_json.hpp"

namespace ninthpick {

std::string render_card_import(const CardImportSummary& summary, const OutputStyle& style) {
  if (style.format == OutputFormat::json) {
    return json_text({{"files", summary.files},
                      {"printings_read", summary.printings_read},
                      {"cards_added", summary.cards_added},
                      {"changed", summary.changed},
                      {"cards", summary.cards},
                      {"printings", summary.printings},
                      {"sets", summary.sets},
                      {"warnings", problems_json(summary.warnings)}});
  }
  if (style.format == OutputFormat::csv) {
    return fmt::format(
        "files,printings_read,cards_added,changed,cards,printings,sets\n{},{},{},{},{},{},{}\n",
        summary.files, summary.printings_read, summary.cards_added, summary.changed, summary.cards,
        summary.printings, summary.sets);
  }
  const char* known_already =
      summary.changed ? "known cards were updated, and none is new" : "nothing has changed";
  return fmt::format("Read {} from {}: {}.\nThe catalogue has {}, with {} in {}.\n",
                     count_of(summary.printings_read, "printing"), count_of(summary.files, "file"),
                     summary.cards_added > 0 ? count_of(summary.cards_added, "new card") : known_already,
                     count_of(summary.cards, "card"), count_of(summary.printings, "printing"),
                     count_of(summary.sets, "set"));
}

}  // namespace ninthpick
