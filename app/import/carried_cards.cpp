#include "app/import/carried_cards.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "db/catalogue_writer.hpp"

namespace ninthpick {

void keep_carried_cards(ImportTally& tally, const CardLookup& known, const std::filesystem::path& file) {
  std::vector<const Card*> missing;
  for (const auto& [name, card] : tally.cards) {
    if (!known.find(name)) missing.push_back(&card);
  }
  if (missing.empty()) return;
  try {
    CatalogueWriter writer(file);
    if (const auto& fault = writer.discarded())
      throw Error(fmt::format("{}; run \"ninthpick cards update\" to rebuild the catalogue", *fault));
    std::size_t added = 0;
    for (const Card* card : missing) added += writer.add_missing(*card) ? 1 : 0;
    if (added > 0) writer.commit();
    tally.cards_added = added;
  } catch (const Error& error) {
    tally.warnings.push_back({file.string(), 0,
                              fmt::format("the logs' data for {} was not kept: {}",
                                          count_of(missing.size(), "card"), error.what())});
  }
}

}  // namespace ninthpick
