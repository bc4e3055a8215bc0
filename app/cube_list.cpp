#include "app/cube_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/sets/nearest_card.hpp"
#include "analysis/sets/table_list.hpp"
#include "app/cli/context.hpp"
#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/listed_names.hpp"

namespace ninthpick {

CardList load_cube_list(const std::string& path, const CardLookup& cards) {
  DeckFile file = read_cube_file(*open_file(path), cards);
  for (const Problem& warning : file.warnings) Context::warn(printable(warning.describe()));
  CardList list{.path = file.path};
  for (DeckLine& line : file.main) list.cards.push_back({std::move(line.name), line.line});
  return list;
}

void apply_list(SetTable& table, const CardList& list, const CardLookup& cards) {
  constexpr std::size_t most_warnings = 20;
  std::vector<std::string> drafted;
  drafted.reserve(table.rows.size());
  for (const CardRow& row : table.rows) drafted.push_back(row.card.name);
  const auto unknown = limit_to_list(table, list, cards);
  for (const ListedCard& entry : std::span(unknown).first(std::min(unknown.size(), most_warnings))) {
    auto nearest = ungarbled_name(entry.name, cards);
    if (!nearest) nearest = nearest_card(entry.name, drafted, cards);
    std::string remedy = "check the spelling, or run \"ninthpick cards update\"";
    if (entry == list.cards.front()) remedy = "put \"#\" before a title; else " + remedy;
    if (nearest) remedy = fmt::format("did you mean {}?", excerpt(*nearest));
    const std::string reason = format_fault(entry.name)
                                   .value_or(fmt::format("neither the catalogue nor these drafts have {}; {}",
                                                         excerpt(entry.name), remedy));
    Context::warn(printable(Problem{list.path, entry.line, reason}.describe()));
  }
  if (unknown.size() > most_warnings) {
    Context::note(fmt::format("{} more like these, among the table's last rows",
                              with_commas(unknown.size() - most_warnings)));
  }
}

}  // namespace ninthpick
