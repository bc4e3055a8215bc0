#include "core/cards/arena_card.hpp"

#include <algorithm>

#include "core/drafts/joining/card_keys.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::string_view stand_in_prefix = "Arena card ";

}  // namespace

std::string arena_stand_in(int id) {
  return std::string(stand_in_prefix) + std::to_string(id);
}

std::optional<int> arena_id_in(std::string_view name) {
  if (!equal_ignoring_case(name.substr(0, stand_in_prefix.size()), stand_in_prefix)) return std::nullopt;
  return parse_int(name.substr(stand_in_prefix.size()));
}

bool names_fit(std::vector<std::string> cards, std::vector<std::string> among) {
  for (auto& name : among) name = front_of_name(name);
  std::ptrdiff_t stand_ins = 0;
  std::ptrdiff_t named = 0;
  for (auto& name : cards) {
    name = front_of_name(name);
    if (const auto found = std::ranges::find(among, name); found != among.end()) {
      among.erase(found);
    } else {
      ++(arena_id_in(name) ? stand_ins : named);
    }
  }
  const auto spare_stand_ins =
      std::ranges::count_if(among, [](const auto& name) { return arena_id_in(name).has_value(); });
  return named <= spare_stand_ins && stand_ins <= std::ssize(among) - spare_stand_ins;
}

}  // namespace ninthpick
