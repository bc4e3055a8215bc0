#include "core/drafts/draft.hpp"

#include <algorithm>
#include <array>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::array<std::string_view, 3> event_kind_names{"human", "bot", "pick-two"};

bool is_set_code(std::string_view code) {
  constexpr std::size_t longest = 6;
  const auto allowed = [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z') || c == '_'; };
  return code.size() >= 2 && code.size() <= longest && std::ranges::all_of(code, allowed);
}

}  // namespace

std::string_view to_string(EventKind kind) {
  return event_kind_names.at(static_cast<std::size_t>(kind));
}

std::optional<EventKind> parse_event_kind(std::string_view text) {
  for (std::size_t i = 0; i < event_kind_names.size(); ++i) {
    if (equal_ignoring_case(text, event_kind_names.at(i))) return static_cast<EventKind>(i);
  }
  return std::nullopt;
}

std::string DraftSet::name() const {
  if (is_cube() || boosters.empty()) return cube;
  const bool one_set =
      std::ranges::all_of(boosters, [&](const auto& code) { return code == boosters.front(); });
  return one_set ? boosters.front() : join(boosters, "-");
}

std::string_view DraftSet::booster(int pack) const {
  if (boosters.empty() || pack < 1) return {};
  return boosters[std::min(static_cast<std::size_t>(pack), boosters.size()) - 1];
}

std::optional<DraftSet> DraftSet::parse(std::string_view codes) {
  const std::string upper = to_upper(fold_name(codes));
  DraftSet set;
  for (const auto code : split(upper, '-')) {
    if (!is_set_code(code)) return std::nullopt;
    set.boosters.emplace_back(code);
  }
  return set;
}

std::vector<std::string> Draft::names_of(Pack cards) const {
  std::vector<std::string> result;
  result.reserve(cards.size());
  for (const NameId card : cards) result.push_back(name_of(card));
  return result;
}

std::string_view Draft::owner() const {
  if (!seat || *seat < 1 || static_cast<std::size_t>(*seat) > players.size()) return {};
  return players[static_cast<std::size_t>(*seat) - 1];
}

void assign_set(Draft& draft, const DraftSet& set) {
  draft.given_set = set;
  draft.set = set.known() ? set : draft.claim.set;
}

}  // namespace ninthpick
