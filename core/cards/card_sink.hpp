// Where readers of card data put what they find, one printing at a time.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/cards/card_lookup.hpp"

namespace ninthpick {

/// Among cards of one name, the first kind hides the others. A carried card is one that a draft log
/// described, and a listed one is known only from a list of Arena's ids. The numbers are in users' files.
enum class CardStanding : std::uint8_t { real, novelty, custom, carried, listed };

/// What one source says about one printing. An empty field is unknown.
struct CardEntry {
  Card card;  ///< With at least one face; its `printings` are those that this entry is about.
  CardStanding standing = CardStanding::real;
  bool sketch = false;               ///< The card's own fields may be incomplete, and only fill gaps.
  bool variant = false;              ///< A promo, a showcase frame or the like.
  bool foreign = false;              ///< The printing's `scryfall_id` shows a card that is not in English.
  std::vector<std::string> aliases;  ///< Other names that it was printed under.
  std::vector<std::string> uuids;    ///< What booster sheets call it.
  std::vector<int> arena_ids;        ///< Beside the printing's own: those of its other faces.
  std::string scanned_image;         ///< A Scryfall id that is known to have the card's picture.
  std::string blank_image;           ///< One that is known to have a placeholder or nothing.
};

/// A row of a list of Arena's ids. It only ever fills gaps in what other sources say.
struct ArenaListing {
  Card card;  ///< An outline with one printing, which has the id.
  bool in_booster = false;
};

/// The expected copies of one printing in one booster.
struct PrintingOdds {
  std::string uuid;
  double copies = 0;
};

class CardSink {
 public:
  virtual ~CardSink() = default;

  virtual void add_card(const CardEntry& entry) = 0;
  virtual void add_listing(const ArenaListing& listing) = 0;
  /// `type` is Scryfall's word: "expansion", "masters", "promo", ...
  virtual void add_set(const CardSet& set, const std::string& type) = 0;
  /// Replaces the set's booster. The printings may be added before, later or never.
  virtual void add_booster(const std::string& set, Platform platform, std::span<const PrintingOdds> odds) = 0;
};

}  // namespace ninthpick
