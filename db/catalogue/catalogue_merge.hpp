// How the catalogue makes one card of what several sources and printings say.
#pragma once

#include <string>
#include <vector>

#include "core/cards/card.hpp"

namespace ninthpick {

/// `preferred`, with its gaps filled from `other`. Printings are left alone.
[[nodiscard]] Card merge_cards(Card preferred, const Card& other);

/// Whether two cards of one name are the same card, as a Forest from an Un-set is and a playtest card is not.
[[nodiscard]] bool same_card(const Card& a, const Card& b);

struct RankedPrinting {
  Printing printing;
  bool variant = false;
  bool foreign = false;
  std::string set_type;
  std::string release_date;
};

/// In each set the regular printing leads. First of all comes the newest regular one, from a set sold in
/// boosters if possible, that has an image.
[[nodiscard]] std::vector<Printing> order_printings(std::vector<RankedPrinting> printings);

}  // namespace ninthpick
