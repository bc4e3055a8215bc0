#include "reports/card_import_report.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "reports/json_text.hpp"

namespace ninthpick {

std::string render_card_import(const CardImportSummary& summary, const OutputStyle& style) {
  if (style.format == OutputFormat::json) {
    Json warnings = Json::array();
    for (const auto& [path, line, reason] : summary.warnings) {
      warnings.push_back({{"path", path}, {"line", line > 0 ? Json(line) : Json()}, {"reason", reason}});
    }
    return json_text({{"files", summary.files},
                      {"printings_read", summary.printings_read},
                      {"cards_added", summary.cards_added},
                      {"changed", summary.changed},
                      {"cards", summary.cards},
                      {"printings", summary.printings},
                      {"sets", summary.sets},
                      {"warnings", warnings}});
  }
  if (style.format == OutputFormat::csv) {
    return fmt::format(
        "files,printings_read,cards_added,changed,cards,printings,sets\n{},{},{},{},{},{},{}\n",
        summary.files, summary.printings_read, summary.cards_added, summary.changed, summary.cards,
        summary.printings, summary.sets);
  }
  return fmt::format("Read {} from {}: {}.\nThe catalogue has {}, with {} in {}.\n",
                     count_of(summary.printings_read, "printing"), count_of(summary.files, "file"),
                     summary.changed ? count_of(summary.cards_added, "new card") : "nothing has changed",
                     count_of(summary.cards, "card"), count_of(summary.printings, "printing"),
                     count_of(summary.sets, "set"));
}

}  // namespace ninthpick
