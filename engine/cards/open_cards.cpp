#include "engine/cards/open_cards.hpp"

#include <algorithm>
#include <utility>

#include "core/cards/memory_lookup.hpp"
#include "core/support/error.hpp"
#include "db/catalogue/catalogue.hpp"
#include "db/catalogue/catalogue_writer.hpp"
#include "db/catalogue/kept_cards.hpp"

namespace ninthpick {
namespace {

/// As in a catalogue, the cards that logs carried neither fill it nor pass for their sets.
class KeptLookup : public MemoryLookup {
 public:
  explicit KeptLookup(std::vector<KeptCard> cards) {
    // The last of one name is the one found.
    std::ranges::stable_sort(cards, std::greater{}, &KeptCard::standing);
    has_custom_ = !cards.empty() && cards.back().standing == CardStanding::custom;
    for (KeptCard& kept : cards) add(std::move(kept.card));
  }

  [[nodiscard]] std::vector<std::string> names_in_set(std::string_view /*code*/) const override { return {}; }
  [[nodiscard]] std::string version() const override { return has_custom_ ? MemoryLookup::version() : ""; }

 private:
  bool has_custom_ = false;
};

/// Whatever goes wrong is a warning, and gives nothing.
template <class Action>
auto or_warning(Listener& listener, const Action& action) -> decltype(action()) {
  try {
    return action();
  } catch (const Error& error) {
    listener.warn(error.problem());
    return decltype(action())();
  }
}

/// A catalogue that was copied here from elsewhere lacks them. Null if this one does not.
std::unique_ptr<CardLookup> with_kept_cards(const std::filesystem::path& file, const CardLookup& catalogue,
                                            const KeptCards& kept) {
  const auto is_known = [&](const KeptCard& each) { return catalogue.find(each.card.name).has_value(); };
  if (std::ranges::all_of(kept.load(), is_known)) return nullptr;
  CatalogueWriter(file, [] {}).commit();
  return open_catalogue(file);
}

}  // namespace

std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& file, Listener& listener) {
  const KeptCards kept(file);
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) {
    or_warning(listener, [&] { kept.rescue_if_needed(); });
    if (auto catalogue = or_warning(listener, [&] { return open_catalogue(file); })) {
      auto mended = or_warning(listener, [&] { return with_kept_cards(file, *catalogue, kept); });
      return mended ? std::move(mended) : std::move(catalogue);
    }
  }
  return std::make_unique<KeptLookup>(or_warning(listener, [&] { return kept.load(); }));
}

}  // namespace ninthpick
