#include "core/drafts/draft_id.hpp"

#include <algorithm>
#include <vector>

#include "core/cards/card_name.hpp"
#include "core/support/sha256.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

std::string draft_id_from_key(std::string_view source, std::string_view key) {
  return sha256_hex(std::string(source) + "\n" + std::string(key)).substr(0, draft_id_length);
}

std::string draft_id_from_pack(Pack first_pack, const NameTable& names) {
  std::vector<std::string> folded;
  folded.reserve(first_pack.size());
  for (const NameId card : first_pack) folded.push_back(fold_name(names[card]));
  std::ranges::sort(folded);
  return draft_id_from_key("pack", join(folded, "\n"));
}

bool is_draft_id(std::string_view text) {
  return text.size() == draft_id_length &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace ninthpick
