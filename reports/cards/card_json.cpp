#include "reports/cards/card_json.hpp"

#include "core/cards/card_facts.hpp"

namespace ninthpick {
namespace {

Json face_json(const CardFace& face) {
  Json json{{"name", face.printed_name.empty() ? face.name : face.printed_name}};
  put_known(json, "cost", face.mana_cost);
  put_known(json, "type", face.type_line);
  put_known(json, "text", face.text);
  put_known(json, "power", face.power);
  put_known(json, "toughness", face.toughness);
  put_known(json, "loyalty", face.loyalty);
  put_known(json, "colors", face.colors.letters());
  if (face.printed_name.empty()) put_known(json, "nameJa", face.name_ja);
  put_known(json, "typeJa", face.type_line_ja);
  put_known(json, "textJa", face.text_ja);
  return json;
}

}  // namespace

Json page_card_json(const Card& card, const Printing* printing) {
  Json json{{"name", card.name_in(Language::english)}, {"faces", Json::array()}};
  for (const CardFace& face : card.faces) json["faces"].push_back(face_json(face));
  if (card.printed_name.empty()) put_known(json, "nameJa", card.name_ja);
  put_known(json, "cost", card.mana_cost());
  put_known(json, "colors", card.colors.letters());
  if (card.known()) json["manaValue"] = card.mana_value;
  if (card.double_faced()) json["doubleFaced"] = true;
  if (printing != nullptr) {
    if (printing->rarity != Rarity::unknown) json["rarity"] = to_string(printing->rarity);
    put_known(json, "set", printing->set);
    put_known(json, "image", pictured(card, *printing).scryfall_id);
    put_known(json, "imageJa", printing->scryfall_id_ja);
  }
  return json;
}

}  // namespace ninthpick
