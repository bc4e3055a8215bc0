// The questions that can be put to a card catalogue. Each looks up only what it needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cards/card.hpp"

namespace ninthpick {

struct CardSet {
  std::string code;  ///< In capitals.
  std::string name;
  std::string mtgo_code;     ///< In capitals; may be another set's `code`.
  std::string release_date;  ///< "2015-10-02", or empty.
  bool has_booster = false;
};

/// Arena's boosters differ from those of paper and MTGO.
enum class Platform : std::uint8_t { paper, arena };

/// How often a card is in one booster, over the layouts without a foil slot (all, if each has one).
struct BoosterOdds {
  std::string name;  ///< Card::name
  Rarity rarity = Rarity::unknown;
  double copies = 0;
};

/// Safe to call from several threads.
class CardLookup {
 public:
  virtual ~CardLookup() = default;

  /// The one name resolver: any spelling that folds alike, in English or Japanese, of the whole card or of a
  /// face. A whole name beats a face's name. The six basic lands are always found.
  [[nodiscard]] virtual std::optional<Card> find(std::string_view name) const = 0;
  /// An unknown card has its name and nothing else.
  [[nodiscard]] Card find_or_bare(std::string_view name) const {
    return find(name).value_or(Card{.name = std::string(name)});
  }
  [[nodiscard]] virtual std::optional<Card> find_by_arena_id(int id) const = 0;
  /// The set's code is in capitals.
  [[nodiscard]] virtual std::optional<Card> find_by_number(std::string_view set,
                                                           std::string_view number) const = 0;
  /// The known name nearest to a misspelt one, if any is close.
  [[nodiscard]] virtual std::optional<std::string> suggest(std::string_view name) const = 0;

  [[nodiscard]] virtual std::vector<CardSet> sets() const = 0;
  /// The Card::name of each card printed in the set or found in its boosters.
  [[nodiscard]] virtual std::vector<std::string> names_in_set(std::string_view code) const = 0;
  /// One entry for each name; empty when the set's booster is unknown.
  [[nodiscard]] virtual std::vector<BoosterOdds> booster_odds(std::string_view code,
                                                              Platform platform) const = 0;

  /// Changes whenever the contents do. Empty while there are no cards but the basic lands.
  [[nodiscard]] virtual std::string version() const = 0;
  [[nodiscard]] bool empty() const { return version().empty(); }
};

}  // namespace ninthpick
