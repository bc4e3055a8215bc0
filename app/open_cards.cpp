#include "app/open_cards.hpp"

#include "core/memory_lookup.hpp"

namespace ninthpick {

std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& /*file*/) {
  return std::make_unique<MemoryLookup>();
}

}  // namespace ninthpick
