#include "core/drafts/people/pseudonym.hpp"

#include "core/support/sha256.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

std::string pseudonym(std::string_view salt, std::string_view owner) {
  constexpr std::size_t digits = 12;
  return "#" + sha256_hex(std::string(salt) + "\n" + to_lower(owner)).substr(0, digits);
}

bool is_pseudonym(std::string_view contributor) {
  return contributor.starts_with('#');
}

}  // namespace ninthpick
