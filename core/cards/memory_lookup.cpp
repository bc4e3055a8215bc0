#include "core/cards/memory_lookup.hpp"

#include <algorithm>
#include <utility>

#include "core/cards/arena_card.hpp"
#include "core/cards/card_name.hpp"
#include "core/support/sha256.hpp"

namespace ninthpick {
namespace {

Card basic_land(const std::string& name, const std::string& name_ja, const std::string& mana) {
  const bool wastes = mana == "C";
  CardFace face{.name = name,
                .type_line = wastes ? "Basic Land" : "Basic Land — " + name,
                .text = wastes ? "{T}: Add {C}." : "({T}: Add {" + mana + "}.)",
                .name_ja = name_ja};
  return {.name = name,
          .name_ja = name_ja,
          .layout = "normal",
          .color_identity = Colors::parse(mana).value_or(Colors{}),
          .faces = {std::move(face)},
          .printings = {{.rarity = Rarity::basic}}};
}

template <class Fits>
std::optional<Card> first_with_printing(const std::vector<Card>& cards, Fits fits) {
  const auto found = std::ranges::find_if(
      cards, [&](const Card& card) { return std::ranges::any_of(card.printings, fits); });
  return found == cards.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

const std::vector<Card>& basic_lands() {
  static const std::vector<Card> lands{basic_land("Plains", "平地", "W"), basic_land("Island", "島", "U"),
                                       basic_land("Swamp", "沼", "B"),    basic_land("Mountain", "山", "R"),
                                       basic_land("Forest", "森", "G"),   basic_land("Wastes", "荒地", "C")};
  return lands;
}

MemoryLookup::MemoryLookup() : cards_(basic_lands()) {
  for (std::size_t i = 0; i < cards_.size(); ++i) {
    by_name_[fold_name(cards_[i].name)] = i;
    by_name_[fold_name(cards_[i].name_ja)] = i;
  }
}

void MemoryLookup::add(Card card) {
  const std::size_t index = cards_.size();
  for (const auto& face : card.faces) by_name_.try_emplace(fold_name(face.name), index);
  by_name_[fold_name(card.name)] = index;
  if (!card.name_ja.empty()) by_name_[fold_name(card.name_ja)] = index;
  version_ = sha256_hex(version_ + card.name);
  cards_.push_back(std::move(card));
}

void MemoryLookup::add(CardSet set, std::vector<BoosterOdds> odds) {
  set.has_booster = !odds.empty();
  version_ = sha256_hex(version_ + set.code);
  odds_[set.code] = std::move(odds);
  sets_.push_back(std::move(set));
}

std::optional<Card> MemoryLookup::find(std::string_view name) const {
  const auto found = by_name_.find(fold_name(name));
  if (found != by_name_.end()) return cards_[found->second];
  const auto id = arena_id_in(name);
  return id ? find_by_arena_id(*id) : std::nullopt;
}

std::optional<Card> MemoryLookup::find_by_arena_id(int id) const {
  return first_with_printing(cards_, [&](const Printing& one) { return one.arena_id == id; });
}

std::optional<Card> MemoryLookup::find_by_number(std::string_view set, std::string_view number) const {
  return first_with_printing(cards_,
                             [&](const Printing& one) { return one.set == set && one.number == number; });
}

std::optional<std::string> MemoryLookup::suggest(std::string_view name) const {
  std::vector<std::string> names;
  names.reserve(cards_.size());
  for (const auto& card : cards_) names.push_back(card.name);
  return nearest_name(name, names);
}

std::vector<std::string> MemoryLookup::names_in_set(std::string_view code) const {
  std::vector<std::string> names;
  for (const auto& card : cards_) {
    if (std::ranges::count(card.printings, code, &Printing::set) > 0) names.push_back(card.name);
  }
  for (const auto& odds : booster_odds(code, Platform::paper)) {
    if (std::ranges::count(names, odds.name) == 0) names.push_back(odds.name);
  }
  return names;
}

std::vector<BoosterOdds> MemoryLookup::booster_odds(std::string_view code, Platform /*platform*/) const {
  const auto found = odds_.find(code);
  return found == odds_.end() ? std::vector<BoosterOdds>{} : found->second;
}

}  // namespace ninthpick
