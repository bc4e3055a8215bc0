#include "engine/import/carried_cards.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "db/catalogue/catalogue_writer.hpp"
#include "db/catalogue/kept_cards.hpp"
#include "engine/cards/card_import.hpp"

namespace ninthpick {

void keep_carried_cards(Workspace& workspace, ImportTally& tally) {
  const std::filesystem::path& file = workspace.places().catalogue;
  std::vector<KeptCard> missing;
  for (const auto& [name, card] : tally.cards) {
    if (!workspace.cards().find_or_bare(name).has_rules()) missing.push_back({card, CardStanding::carried});
  }
  if (missing.empty()) return;
  try {
    CatalogueWriter writer(file, catalogue_wait_notice(workspace.listener()));
    if (writer.discarded()) {
      // Replacing the catalogue is left to an update, which will put these in.
      KeptCards(file).save(missing);
      tally.cards_added = missing.size();
      return;
    }
    std::size_t added = 0;
    for (const KeptCard& kept : missing) added += writer.add_missing(kept.card) ? 1 : 0;
    if (added > 0) writer.commit();
    tally.cards_added = added;
  } catch (const Error& error) {
    tally.warnings.push_back({file.string(), 0,
                              fmt::format("the logs' data for {} was not kept: {}",
                                          count_of(missing.size(), "card"), error.what()),
                              error.problem().kind});
  }
}

}  // namespace ninthpick
