#include "core/set_codes.hpp"

#include <algorithm>

namespace ninthpick {

std::string catalogue_code(const std::string& code, std::span<const CardSet> sets) {
  if (code.empty() || std::ranges::count(sets, code, &CardSet::code) > 0) return code;
  const auto found = std::ranges::find(sets, code, &CardSet::mtgo_code);
  return found == sets.end() ? code : found->code;
}

}  // namespace ninthpick
