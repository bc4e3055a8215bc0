// What a list of Arena's ids adds to the catalogue. Its rows are stored as they came, and their meaning is
// worked out afresh at each write, so they never displace richer data, whichever came first.
#pragma once

#include <span>
#include <vector>

#include "core/cards/card.hpp"

namespace SQLite {
class Database;
}  // namespace SQLite

namespace ninthpick {

/// Gives each row its card: none if richer data has its id, else the card that answers to its name, else an
/// outline, whose id in `cards` is below zero. Adds the keys of the cards concerned to the table `touched`.
void settle_listings(SQLite::Database& database);

/// Each of `listed` gives its id to the card's printing in that set, or is added if there is none.
void add_listed_printings(std::vector<Printing>& printings, std::span<const Printing> listed);

}  // namespace ninthpick
