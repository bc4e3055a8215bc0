#include "ingest/draftmancer/card_pool.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/cards/mana_cost.hpp"
#include "core/support/error.hpp"
#include "ingest/cards/card_fields.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick::draftmancer {
namespace {

std::string type_line_of(const JsonValue& face) {
  const auto subtypes = json_strings(face, "subtypes");
  return json_string(face, "type") + (subtypes.empty() ? "" : " — " + join(subtypes, " "));
}

/// Draftmancer names a layout only where it turns the picture, and older logs never do.
std::string layout_of(const JsonValue& data, std::size_t faces) {
  if (faces < 2) return "normal";
  if (json_member(data, "back").is_object()) return "transform";
  const std::string& layout = json_string(data, "layout");
  if (layout == "flip") return layout;
  const std::string type = type_line_of(data);
  if (layout.starts_with("split") || type == "Instant" || type == "Sorcery" || type.ends_with(" Room"))
    return "split";
  return split_faces(json_string(data, "mana_cost")).size() > 1 ? "adventure" : "flip";
}

std::vector<CardFace> faces_of(const JsonValue& data) {
  const JsonValue& back = json_member(data, "back");
  const auto costs = split_faces(json_string(data, "mana_cost"));
  const auto japanese = split_faces(json_string(json_member(data, "printed_names"), "ja"));
  std::vector<CardFace> faces;
  for (std::string& name : split_faces(trim(json_string(data, "name")))) {
    const std::size_t index = faces.size();
    const JsonValue& own = index == 0 ? data : back;
    CardFace face{.name = std::move(name),
                  .mana_cost = index < costs.size() ? costs[index] : json_string(own, "mana_cost"),
                  .type_line = type_line_of(own)};
    face.colors = ManaCost(face.mana_cost).colors() | json_colors(own, "colors").value_or(Colors{});
    set_japanese(
        face,
        index < japanese.size() ? japanese[index] : json_string(json_member(own, "printed_names"), "ja"), "",
        "");
    faces.push_back(std::move(face));
  }
  return faces;
}

/// A real card's id is Scryfall's, which finds its picture.
bool is_scryfall_id(std::string_view id) {
  constexpr std::size_t length = 36;
  return id.size() == length && id.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

std::optional<Card> describe(const std::string& id, const JsonValue& data, const std::string& set) {
  if (json_string(data, "type").empty() && json_string(data, "mana_cost").empty()) return std::nullopt;
  CardEntry entry;
  Card& card = entry.card;
  card.faces = faces_of(data);
  card.layout = layout_of(data, card.faces.size());
  // The log's figure for a split card is its first half's.
  const bool halves = card.layout == "split";
  const double counted = ManaCost(card.mana_cost()).mana_value;
  card.mana_value = halves ? counted : json_number(data, "cmc").value_or(counted);
  card.printings.push_back({.set = set,
                            .number = json_string(data, "collector_number"),
                            .rarity = parse_rarity(json_string(data, "rarity")).value_or(Rarity::unknown),
                            .scryfall_id = !set.empty() && is_scryfall_id(id) ? id : "",
                            .arena_id = json_int(data, "arena_id")});
  if (!complete_entry(entry)) return std::nullopt;
  return std::move(card);
}

}  // namespace

CardPool::CardPool(const JsonValue& carddata) {
  if (!carddata.is_object()) return;
  for (const auto& [id, data] : carddata.items()) {
    const std::string_view name = trim(json_string(data, "name"));
    if (name.empty()) continue;
    if (const auto fault = name_fault(name))
      throw Error(quoting({.reason = fmt::format("the card name {{}} {}", *fault)}, {{name, "(withheld)"}}));
    const std::string set = json_flag(data, "is_custom") ? "" : to_upper(json_string(data, "set"));
    by_id_.try_emplace(id, PoolCard{names_->intern(name), set});
    if (auto card = describe(id, data, set)) described_.push_back(std::move(*card));
  }
}

const PoolCard* CardPool::find(const JsonValue& id) const {
  const auto found = id.is_string() ? by_id_.find(id.get_ref<const std::string&>()) : by_id_.end();
  return found == by_id_.end() ? nullptr : &found->second;
}

}  // namespace ninthpick::draftmancer
