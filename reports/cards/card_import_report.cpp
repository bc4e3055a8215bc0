#include "reports/cards/card_import_report.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "reports/format/fields.hpp"
#include "reports/format/problems_json.hpp"

namespace ninthpick {
namespace {

Fields card_import_fields(const CardImportSummary& summary) {
  return {{"files", "", Cell::count(summary.files)},
          {"printings_read", "", Cell::count(summary.printings_read)},
          {"cards_added", "", Cell::count(summary.cards_added)},
          {"changed", "", Cell::flag(summary.changed)},
          {"cards", "", Cell::count(summary.cards)},
          {"printings", "", Cell::count(summary.printings)},
          {"sets", "", Cell::count(summary.sets)}};
}

}  // namespace

std::string render_card_import(const CardImportSummary& summary, const OutputStyle& style) {
  if (style.format == OutputFormat::csv)
    return table_of(std::span(&summary, 1), card_import_fields).render(style);
  if (style.format == OutputFormat::json) {
    Json json = record_json(card_import_fields(summary));
    json["warnings"] = problems_json(summary.warnings);
    return json_text(json);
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
