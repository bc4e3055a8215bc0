#include "reports/import_report.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "reports/json_text.hpp"
#include "reports/table.hpp"

namespace ninthpick {
namespace {

Json problems_json(const std::vector<Problem>& problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    list.push_back({{"path", problem.path},
                    {"line", problem.line > 0 ? Json(problem.line) : Json()},
                    {"reason", problem.reason}});
  }
  return list;
}

std::string sentence(const ImportTally& tally) {
  std::vector<std::string> parts{count_of(tally.drafts_added, "draft") + " added"};
  if (tally.drafts_extended > 0) parts.push_back(with_commas(tally.drafts_extended) + " extended");
  if (tally.duplicates > 0) parts.push_back(with_commas(tally.duplicates) + " already there");
  parts.push_back(count_of(tally.picks_added, "new pick"));
  if (tally.cards_added > 0) parts.push_back(count_of(tally.cards_added, "card") + " added to the catalogue");
  if (!tally.rejected.empty()) parts.push_back(with_commas(tally.rejected.size()) + " rejected");
  if (!tally.warnings.empty()) parts.push_back(count_of(tally.warnings.size(), "warning"));
  return fmt::format("Read {}: {}.\n", count_of(tally.files, "file"), join(parts, ", "));
}

}  // namespace

std::string import_report(const ImportTally& tally, const OutputStyle& style, bool one_line) {
  if (style.format == OutputFormat::table) return sentence(tally);
  const Json json{{"files", tally.files},
                  {"drafts_added", tally.drafts_added},
                  {"drafts_extended", tally.drafts_extended},
                  {"duplicates", tally.duplicates},
                  {"picks_added", tally.picks_added},
                  {"rejected", problems_json(tally.rejected)},
                  {"warnings", problems_json(tally.warnings)}};
  if (style.format == OutputFormat::json) {
    return one_line ? json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n' : json_text(json);
  }
  std::vector<Column> columns;
  std::vector<Cell> cells;
  for (const auto& field : json.items()) {
    columns.push_back({field.key(), field.key(), Align::right});
    cells.push_back(
        Cell::count(field.value().is_array() ? field.value().size() : field.value().get<std::size_t>()));
  }
  Table table(std::move(columns));
  table.add_row(std::move(cells));
  return table.render(style);
}

}  // namespace ninthpick
