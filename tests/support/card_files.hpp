// Invented card data in MTGJSON's and Scryfall's formats.
#pragma once

#include <string>

namespace ninthpick::test {

/// Its booster has a common slot, a slot of another set's cards, and now and then a foil.
inline const std::string fen_set = R"json({"meta": {"version": "5"}, "data": {
"booster": {
  "collector": {"boosters": [{"contents": {"all": 9}, "weight": 1}], "sheets": {"all": {"cards": {"newt": 1}}}},
  "arena": {"boosters": [{"contents": {"all": 2}, "weight": 1}], "sheets": {"all": {"cards": {"newt": 1}}}},
  "play": {
    "boosters": [{"contents": {"common": 10, "guest": 1}, "weight": 9000000000000000000},
                 {"contents": {"common": 6}, "weight": 3000000000000000000},
                 {"contents": {"shiny": 1}, "weight": 9000000000000000000}],
    "sheets": {"common": {"cards": {"newt": 10000000000, "newt2": 10000000000, "ebb": 20000000000}},
               "guest": {"cards": {"yak": 1}, "totalWeight": 2},
               "shiny": {"cards": {"imp": 1}, "foil": true}}}},
"cards": [
{"name": "Ebb // Flow", "faceName": "Flow", "side": "b", "layout": "aftermath", "number": "2", "rarity": "common",
 "manaCost": "{G}", "colors": ["G"], "manaValue": 2, "type": "Sorcery", "uuid": "flow",
 "foreignData": [{"language": "Japanese", "name": "干潮 // 満潮"}]},
{"name": "Æther Newt", "layout": "normal", "number": "1", "rarity": "common", "manaCost": "{1}{U}",
 "colors": ["U"], "manaValue": 2, "type": "Creature — Newt", "text": "Flash", "power": "1", "toughness": "3",
 "uuid": "newt", "identifiers": {"scryfallId": "s-newt", "mtgArenaId": "70", "mtgoId": "900"},
 "foreignData": [{"language": "German", "name": "Molch"},
                 {"language": "Japanese", "name": "霊（れい）気（き）イモリ", "type": "クリーチャー", "text": "瞬速",
                  "identifiers": {"scryfallId": "s-newt-ja"}}]},
{"name": "Æther Newt", "layout": "normal", "number": "0", "rarity": "rare", "frameEffects": ["showcase"],
 "uuid": "newt2", "identifiers": {"scryfallId": "s-showcase"}, "flavorName": "Newtzilla"},
{"name": "A-Æther Newt", "layout": "normal", "number": "A-1", "identifiers": {"mtgArenaId": "70"}},
{"name": "Ebb // Flow", "faceName": "Ebb", "side": "a", "layout": "aftermath", "number": "2", "rarity": "common",
 "manaCost": "{U}", "colors": ["U"], "manaValue": 2, "type": "Instant", "uuid": "ebb",
 "foreignData": [{"language": "Japanese", "name": "干潮 // 満潮"}]},
{"name": "Fen Imp // Hill Yak", "faceName": "Fen Imp", "side": "a", "layout": "transform", "number": "3",
 "rarity": "mythic", "uuid": "imp"},
{"name": "Fen Imp // Hill Yak", "faceName": "Hill Yak", "side": "b", "layout": "transform", "number": "3",
 "identifiers": {"mtgArenaId": "72"}},
{"name": "Left Reed // Reed Giant", "faceName": "Left Reed", "side": "a", "layout": "meld", "number": "4"},
{"name": "Reed Giant", "faceName": "Reed Giant", "side": "b", "layout": "meld", "number": "4b"},
{"name": "Forest", "layout": "normal", "number": "5", "rarity": "common", "type": "Basic Land — Forest"}
],
"code": "FEN", "mtgoCode": "fn", "name": "The Fens", "releaseDate": "2020-01-01",
"tokens": [{"name": "Newt", "layout": "token"}], "translations": {"French": "Marais"}, "type": "expansion"}})json";

/// In the shape of AllPrintings. The later set is a joke, with a namesake and a true reprint.
inline const std::string hill_sets = R"json({"data": {
"HIL": {"cards": [{"name": "Hill Yak", "number": "1", "rarity": "rare", "manaCost": "{R}", "uuid": "yak"}],
        "name": "The Hills", "type": "core"},
"UNJ": {"cards": [{"name": "Æther Newt", "number": "1", "manaCost": "{9}", "text": "Sing."},
                  {"name": "Hill Yak", "number": "2", "manaCost": "{R}"}, {"name": "Jest", "number": "3"}],
        "name": "Unjust", "releaseDate": "2024-01-01", "type": "funny"}}, "meta": {}})json";

inline const std::string scryfall_lines =
    R"({"object":"card","id":"s-imp-ja","lang":"ja","name":"Fen Imp // Hill Yak","layout":"transform","cmc":1,)"
    R"("set":"fen","collector_number":"3","card_faces":[{"name":"Fen Imp","mana_cost":"{B}","colors":["B"],)"
    R"("printed_name":"沼の小悪魔"},{"name":"Hill Yak","colors":["R"]}]})"
    "\n"
    R"({"id":"s-imp","lang":"en","layout":"transform","name":"Fen Imp // Hill Yak","object":"card","set":"fen",)"
    R"("collector_number":"3","mtgo_id":903,"card_faces":[{"name":"Fen Imp"},{"name":"Hill Yak"}]})"
    "\n"
    R"({"object":"card","name":"Æther Newt","layout":"token","set":"tfen","oracle_text":"A token."})"
    "\n"
    R"({"object":"card","name":"Æther Newt // Æther Newt","layout":"reversible_card","set":"sld",)"
    R"("card_faces":[{"name":"Æther Newt","cmc":2,"oracle_text":"Old words."},{"name":"Æther Newt"}]})"
    "\n"
    R"({"object":"card","name":7})"
    "\n"
    R"({"object":"card","name":"Odd One","layout":"hologram","set":"odd","cmc":"x","colors":3,"card_faces":{}})"
    "\n";

}  // namespace ninthpick::test
