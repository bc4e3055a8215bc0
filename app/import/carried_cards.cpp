#include "app/import/carried_cards.hpp"

#include <fmt/core.h>

#include "app/card_import.hpp"
#include "core/support/text.hpp"
#include "db/catalogue/catalogue_writer.hpp"
#include "db/catalogue/kept_cards.hpp"

namespace ninthpick {

void keep_carried_cards(ImportTally& tally, const CardLookup& known, const std::filesystem::path& file) {
  std::vector<KeptCard> missing;
  for (const auto& [name, card] : tally.cards) {
    if (!known.find_or_bare(name).has_rules()) missing.push_back({card, CardStanding::carried});
  }
  if (missing.empty()) return;
  try {
    CatalogueWriter writer(file, say_waiting_for_catalogue);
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
                                          count_of(missing.size(), "card"), error.what())});
  }
}

}  // namespace ninthpick
