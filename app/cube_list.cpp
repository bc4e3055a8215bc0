#include "app/cube_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/nearest_card.hpp"
#include "analysis/table_list.hpp"
#include "app/context.hpp"
#include "core/display_text.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {

void apply_list(SetTable& table, const CardList& list, const CardLookup& cards) {
  constexpr std::size_t most_warnings = 20;
  std::vector<std::string> drafted;
  drafted.reserve(table.rows.size());
  for (const CardRow& row : table.rows) drafted.push_back(row.card.name);
  const auto unknown = limit_to_list(table, list, cards);
  for (const ListedCard& entry : std::span(unknown).first(std::min(unknown.size(), most_warnings))) {
    const auto nearest = nearest_card(entry.name, drafted, cards);
    const std::string remedy = nearest ? fmt::format("did you mean {}?", excerpt(*nearest))
                                       : "check the spelling, or run \"ninthpick cards update\"";
    const std::string reason =
        fmt::format("neither the catalogue nor these drafts have {}; {}", excerpt(entry.name), remedy);
    Context::warn(printable(Problem{list.path, entry.line, reason}.describe()));
  }
  if (unknown.size() > most_warnings) {
    Context::note(fmt::format("{} more like these, among the table's last rows",
                              with_commas(unknown.size() - most_warnings)));
  }
}

}  // namespace ninthpick
