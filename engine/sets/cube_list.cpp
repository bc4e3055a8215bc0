#include "engine/sets/cube_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/sets/nearest_card.hpp"
#include "analysis/sets/table_list.hpp"
#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/listed_names.hpp"

namespace ninthpick {

CardList load_cube_list(Workspace& workspace, const std::string& path) {
  DeckFile file = read_cube_file(*open_file(path), workspace.cards());
  for (const Problem& warning : file.warnings) workspace.listener().warn(warning);
  CardList list{.path = file.path};
  for (DeckLine& line : file.main) list.cards.push_back({std::move(line.name), line.line});
  return list;
}

void apply_list(Workspace& workspace, SetTable& table, const CardList& list) {
  const CardLookup& cards = workspace.cards();
  constexpr std::size_t most_warnings = 20;
  std::vector<std::string> drafted;
  drafted.reserve(table.rows.size());
  for (const CardRow& row : table.rows) drafted.push_back(row.card.name);
  const auto unknown = limit_to_list(table, list, cards);
  for (const ListedCard& entry : std::span(unknown).first(std::min(unknown.size(), most_warnings))) {
    auto nearest = ungarbled_name(entry.name, cards);
    if (!nearest) nearest = nearest_card(entry.name, drafted, cards);
    std::string remedy = entry == list.cards.front() ? "put \"#\" before a title; else check the spelling"
                                                     : "check the spelling";
    if (nearest) remedy = fmt::format("did you mean {}?", excerpt(*nearest));
    const auto fault = format_fault(entry.name);
    workspace.listener().warn(
        {list.path, entry.line,
         fault.value_or(
             fmt::format("neither the catalogue nor these drafts have {}; {}", excerpt(entry.name), remedy)),
         fault || nearest ? ProblemKind() : kinds::unknown_in_list});
  }
  if (unknown.size() > most_warnings)
    workspace.listener().note({.reason = with_commas(unknown.size() - most_warnings) +
                                         " more like these, among the table's last rows"});
}

}  // namespace ninthpick
