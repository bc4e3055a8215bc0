// What an import of card data did.
#pragma once

#include <cstddef>
#include <vector>

#include "core/support/error.hpp"

namespace ninthpick {

struct CardImportSummary {
  std::size_t files = 0;
  std::size_t printings_read = 0;
  std::size_t cards_added = 0;
  bool changed = false;
  std::size_t cards = 0;  ///< Like the next two, in the whole catalogue.
  std::size_t printings = 0;
  std::size_t sets = 0;
  std::vector<Problem> warnings;
};

}  // namespace ninthpick
