#include "ingest/cards/scryfall.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "core/cards/mana_cost.hpp"
#include "core/support/text.hpp"
#include "ingest/cards/card_fields.hpp"

namespace ninthpick {
namespace {

CardFace read_face(const JsonValue& face, const JsonValue& object) {
  CardFace result{.name = json_string(face, "name"),
                  .mana_cost = json_string(face, "mana_cost"),
                  .type_line = json_string(face, "type_line"),
                  .text = json_string(face, "oracle_text"),
                  .power = json_string(face, "power"),
                  .toughness = json_string(face, "toughness"),
                  .loyalty = json_string(face, "loyalty"),
                  .printed_name = json_string(face, "printed_name")};
  // Faces that share one side of the card have no colours of their own.
  const Colors implied =
      json_string(object, "layout") == "flip" ? json_colors(object, "colors").value_or(Colors{}) : Colors{};
  result.colors = json_colors(face, "colors").value_or(implied | ManaCost(result.mana_cost).colors());
  if (json_string(object, "lang") == "ja") {
    set_japanese(result, json_string(face, "printed_name"), json_string(face, "printed_type_line"),
                 json_string(face, "printed_text"));
  }
  return result;
}

Printing read_printing(const JsonValue& object) {
  return {.set = to_upper(json_string(object, "set")),
          .number = json_string(object, "collector_number"),
          .rarity = parse_rarity(json_string(object, "rarity")).value_or(Rarity::unknown),
          .scryfall_id = json_string(object, "id"),
          .scryfall_id_ja = json_string(object, "lang") == "ja" ? json_string(object, "id") : "",
          .arena_id = json_int(object, "arena_id"),
          .mtgo_id = json_int(object, "mtgo_id")};
}

/// A spoiled or foreign card's address can lead to a stand-in picture, or to none.
void read_image_status(const JsonValue& object, CardEntry& entry) {
  const std::string& status = json_string(object, "image_status");
  if (status == "placeholder" || status == "missing") {
    entry.blank_image = json_string(object, "id");
    // Another language's real picture may then stand in.
    Printing& printing = entry.card.printings.front();
    printing.scryfall_id = printing.scryfall_id_ja = "";
  } else if (!status.empty()) {
    entry.scanned_image = json_string(object, "id");
  }
}

}  // namespace

bool is_scryfall_card(const JsonValue& object) {
  const std::string& kind = json_string(object, "object");
  return kind.empty() ? object.contains("name") && object.contains("set") : kind == "card";
}

std::optional<CardEntry> scryfall_entry(const JsonValue& object) {
  const std::string& language = json_string(object, "lang");
  const auto promo_types = json_strings(object, "promo_types");
  const bool novelty =
      is_novelty_set(json_string(object, "set_type")) || std::ranges::count(promo_types, "playtest") > 0;
  CardEntry entry{.card = {.layout = json_string(object, "layout"),
                           .color_identity = json_colors(object, "color_identity").value_or(Colors{}),
                           .printings = {read_printing(object)}},
                  .standing = novelty ? CardStanding::novelty : CardStanding::real,
                  .variant = json_flag(object, "promo") || json_flag(object, "variation") ||
                             json_flag(object, "oversized") || json_flag(object, "textless") ||
                             json_string(object, "border_color") == "borderless" ||
                             has_variant_mark(promo_types) ||
                             has_variant_mark(json_strings(object, "frame_effects")),
                  .foreign = !language.empty() && language != "en"};
  read_image_status(object, entry);

  const JsonValue& faces = json_member(object, "card_faces");
  const bool has_faces = faces.is_array() && !faces.empty();
  for (const JsonValue& face : has_faces ? std::span(&faces.front(), faces.size()) : std::span(&object, 1)) {
    entry.card.faces.push_back(read_face(face, object));
    entry.aliases.push_back(json_string(face, "flavor_name"));
    if (!entry.foreign) entry.aliases.push_back(json_string(face, "printed_name"));
  }
  entry.aliases.push_back(json_string(object, "name"));
  entry.card.mana_value =
      json_number(object, "cmc").value_or(has_faces ? json_number(faces.front(), "cmc").value_or(0) : 0);
  if (!complete_entry(entry)) return std::nullopt;
  return entry;
}

CardSet scryfall_set(const JsonValue& object) {
  // A card's date is its own, which for a promo can be long after its set's.
  return {.code = to_upper(json_string(object, "set")),
          .name = json_string(object, "set_name"),
          .release_date = json_flag(object, "promo") ? "" : json_string(object, "released_at")};
}

}  // namespace ninthpick
