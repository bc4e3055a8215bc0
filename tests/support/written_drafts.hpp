// Drafts and cards spelt out in a test, small enough to work through on paper.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/cards/card.hpp"
#include "core/drafts/draft.hpp"
#include "core/support/text.hpp"

namespace ninthpick::test {

struct WrittenPick {
  int pack = 1;
  int number = 1;
  std::string cards;  ///< Names with commas between; empty for an unknown pack.
  std::string taken;
};

inline Draft written_draft(const std::vector<WrittenPick>& picks, int lap = usual_lap) {
  const auto names = std::make_shared<NameTable>();
  const auto ids_of = [&](std::string_view list) {
    std::vector<NameId> ids;
    for (const auto name : split(list, ',')) {
      if (!name.empty()) ids.push_back(names->intern(name));
    }
    return ids;
  };
  Draft draft{.source = std::string(sources::mtgo), .lap = lap, .names = names};
  for (const auto& pick : picks)
    draft.picks.push_back({pick.pack, pick.number, ids_of(pick.cards), ids_of(pick.taken)});
  return draft;
}

inline Card written_card(const std::string& name, const std::string& cost, Rarity rarity,
                         const std::string& set = "AAA") {
  return {.name = name,
          .layout = "normal",
          .faces = {{.name = name, .mana_cost = cost, .type_line = "Creature"}},
          .printings = {{.set = set, .rarity = rarity}}};
}

}  // namespace ninthpick::test
