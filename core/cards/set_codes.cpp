#include "core/cards/set_codes.hpp"

#include <algorithm>
#include <array>

namespace ninthpick {
namespace {

struct ArenaCode {
  std::string_view catalogue;
  std::string_view arena;
};

// From Draftmancer's export to Arena. An Alchemy set's year is the one in 17Lands' name for it, such as
// Y25BLB: a year starts with the set that rotates Standard.
constexpr auto arena_codes = std::to_array<ArenaCode>(
    {{"DOM", "DAR"},  {"AJMP", "JMP"}, {"JMP", "JMP"},  {"CON", "CON"},  {"CON", "CONF"}, {"YMID", "Y22"},
     {"YNEO", "Y22"}, {"YSNC", "Y22"}, {"YDMU", "Y23"}, {"YBRO", "Y23"}, {"YONE", "Y23"}, {"YWOE", "Y24"},
     {"YLCI", "Y24"}, {"YMKM", "Y24"}, {"YOTJ", "Y24"}, {"YBLB", "Y25"}, {"YDSK", "Y25"}, {"YDFT", "Y25"},
     {"YTDM", "Y25"}, {"YEOE", "Y25"}, {"YECL", "Y26"}, {"YSOS", "Y26"}});

}  // namespace

std::string_view arena_code(std::string_view code) {
  const auto found = std::ranges::find(arena_codes, code, &ArenaCode::catalogue);
  return found == arena_codes.end() ? code : found->arena;
}

std::vector<std::string_view> sets_of_arena_code(std::string_view code) {
  std::vector<std::string_view> sets;
  for (const ArenaCode& entry : arena_codes) {
    if (entry.arena == code) sets.push_back(entry.catalogue);
  }
  if (sets.empty()) sets.push_back(code);
  return sets;
}

std::string catalogue_code(const std::string& code, std::span<const CardSet> sets) {
  if (code.empty() || std::ranges::count(sets, code, &CardSet::code) > 0) return code;
  const auto found = std::ranges::find(sets, code, &CardSet::mtgo_code);
  return found == sets.end() ? code : found->code;
}

}  // namespace ninthpick
