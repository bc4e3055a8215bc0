#include "app/open_cards.hpp"

#include "app/context.hpp"
#include "core/error.hpp"
#include "core/memory_lookup.hpp"
#include "db/catalogue.hpp"

namespace ninthpick {

std::unique_ptr<CardLookup> open_cards(const std::filesystem::path& file) {
  std::error_code ignored;
  try {
    if (std::filesystem::exists(file, ignored)) return open_catalogue(file);
  } catch (const Error& error) {
    Context::warn(error.what());
  }
  return std::make_unique<MemoryLookup>();
}

}  // namespace ninthpick
