// Reading a file of card data, whose kind is told by its content: MTGJSON's AllPrintings or single sets, or
// Scryfall's cards as an array, a list object or JSON Lines. Memory does not grow with the file.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <vector>

#include "core/cards/card_sink.hpp"
#include "core/support/error.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

struct CardDataSummary {
  std::size_t printings = 0;
  std::vector<Problem> warnings;       ///< About entries that were passed over.
  std::set<std::string> booster_sets;  ///< The sets on the sheets of the boosters that are drafted.
};

/// `input` is plain JSON. Throws InputError if it is damaged, cut or not card data; by then the sink may have
/// been given part of it.
CardDataSummary read_card_data(ByteStream& input, CardSink& sink);

}  // namespace ninthpick
