#include "reports/cards/card_json.hpp"

#include "core/cards/card_facts.hpp"

namespace ninthpick {

Fields face_fields(const CardFace& face) {
  return {{"name", "", Cell::text(face.name)},
          {"mana_cost", "", Cell::text(face.mana_cost)},
          {"type_line", "", Cell::text(face.type_line)},
          {"text", "", Cell::text(face.text)},
          {"power", "", Cell::known_text(face.power)},
          {"toughness", "", Cell::known_text(face.toughness)},
          {"loyalty", "", Cell::known_text(face.loyalty)},
          {"colors", "", Cell::text(face.colors.letters())},
          {"name_ja", "", Cell::known_text(face.name_ja)},
          {"type_line_ja", "", Cell::known_text(face.type_line_ja)},
          {"text_ja", "", Cell::known_text(face.text_ja)}};
}

Json card_link_json(const Card& card, const Printing* printing) {
  Json json{{"name", card.name_in(Language::english)}, {"faces", Json::array()}};
  if (card.printed_name.empty()) put_known(json, "name_ja", card.name_ja);
  put_known(json, "mana_cost", card.mana_cost());
  if (printing != nullptr) put_known(json, "image", pictured(card, *printing).scryfall_id);
  return json;
}

Json page_card_json(const Card& card, const Printing* printing) {
  Json json = card_link_json(card, printing);
  for (const CardFace& face : card.faces) {
    Json& shown = json["faces"].emplace_back(record_json(face_fields(face), in_page));
    if (face.printed_name.empty()) continue;
    shown["name"] = face.printed_name;
    shown.erase("name_ja");
  }
  put_known(json, "colors", card.colors.letters());
  if (card.known()) json["mana_value"] = card.mana_value;
  if (card.double_faced()) json["doubleFaced"] = true;
  if (printing != nullptr) {
    if (printing->rarity != Rarity::unknown) json["rarity"] = to_string(printing->rarity);
    put_known(json, "set", printing->set);
    put_known(json, "imageJa", printing->scryfall_id_ja);
  }
  return json;
}

}  // namespace ninthpick
