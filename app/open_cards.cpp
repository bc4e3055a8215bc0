#include "app/open_cards.hpp"

#include <algorithm>
#include <utility>

#include "app/cli/context.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/support/error.hpp"
#include "db/catalogue/catalogue.hpp"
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
auto or_warning(const Action& action) -> decltype(action()) {
  try {
    return action();
  } catch (const Error& error) {
    Context::warn(error.what());
    return decltype(action())();
  }
}

}  // namespace

std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& file) {
  const KeptCards kept(file);
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) {
    or_warning([&] { kept.rescue_if_needed(); });
    if (auto catalogue = or_warning([&] { return open_catalogue(file); })) return catalogue;
  }
  return std::make_unique<KeptLookup>(or_warning([&] { return kept.load(); }));
}

}  // namespace ninthpick
