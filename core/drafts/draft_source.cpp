#include "core/drafts/draft_source.hpp"

#include <algorithm>
#include <utility>

namespace ninthpick {

DraftList::DraftList(std::vector<Draft> drafts)
    : names_(std::make_shared<NameTable>()), drafts_(std::move(drafts)) {
  std::ranges::stable_sort(drafts_, {}, &Draft::id);
  for (Draft& draft : drafts_) move_to_table(draft, names_);
}

void move_to_table(Draft& draft, const std::shared_ptr<NameTable>& names) {
  if (draft.names == names) return;
  for (PickList* list : {&draft.picks, &draft.pending}) {
    for (NameId& card : list->all_cards()) card = names->intern(draft.name_of(card));
  }
  draft.names = names;
}

}  // namespace ninthpick
