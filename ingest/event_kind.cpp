#include "ingest/event_kind.hpp"

#include "core/support/text.hpp"
#include "ingest/has_any.hpp"

namespace ninthpick {

bool is_bot_event(std::string_view event) {
  const std::string name = to_lower(event);
  return name.starts_with("quick") || has_any(name, {"quickdraft", "botdraft"});
}

bool is_pick_two_event(std::string_view event) {
  return has_any(to_lower(event), {"picktwo"});
}

EventKind kind_by_picks(std::span<const PickList* const> seats) {
  std::size_t picks = 0;
  std::size_t doubles = 0;
  for (const PickList* seat : seats) {
    picks += seat->size();
    for (const Pick pick : *seat) doubles += pick.taken.size() > 1 ? 1 : 0;
  }
  return 2 * doubles > picks ? EventKind::pick_two : EventKind::human;
}

}  // namespace ninthpick
