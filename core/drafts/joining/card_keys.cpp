#include "core/drafts/joining/card_keys.hpp"

#include "core/cards/card_name.hpp"
#include "core/support/sha256.hpp"

namespace ninthpick {

std::string front_of_name(std::string_view name) {
  const std::string folded = fold_name(name);
  return folded.substr(0, folded.find('/'));
}

CardKey key_of_name(std::string_view name) {
  constexpr std::size_t digits = 2 * sizeof(CardKey);
  return std::stoull(sha256_hex(front_of_name(name)).substr(0, digits), nullptr, 16);
}

CardKey CardKeys::of(const Draft& draft, NameId card) {
  if (draft.names != names_) {
    names_ = draft.names;
    keys_.clear();
  }
  if (card >= keys_.size()) keys_.resize(names_->size());
  if (keys_[card] == 0) keys_[card] = key_of_name(draft.name_of(card));
  return keys_[card];
}

CardKey CardKeys::of(const Draft& draft, Pack cards) {
  CardKey sum = 0;
  for (const NameId card : cards) sum += of(draft, card);
  return sum;
}

std::optional<CardKey> CardKeys::opening(const Draft& draft) {
  const Pick second{.pack = 1, .number = 2};
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      if (pick.position() > second.position()) break;
      if (pick.position() == second.position() && pick.pack_known()) return of(draft, pick.cards);
    }
  }
  return std::nullopt;
}

}  // namespace ninthpick
