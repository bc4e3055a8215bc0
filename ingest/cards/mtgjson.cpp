#include "ingest/cards/mtgjson.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

#include "core/cards/mana_cost.hpp"
#include "core/support/text.hpp"
#include "ingest/cards/booster.hpp"
#include "ingest/cards/card_fields.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick {
namespace {

/// Several times what the largest real set needs. Past it, cards are sent on without waiting for the set.
constexpr std::size_t most_held_bytes = 48 * limits::megabyte;
/// "Who // What // When // Where // Why" has five.
constexpr std::size_t most_faces = 8;

std::size_t side_index(const std::string& side) {
  return side.empty() ? 0 : static_cast<std::size_t>(side.front() - 'a');
}

/// The face's `own` name if it has one, else its part of the card's `whole` name.
std::string name_of_face(const JsonValue& object, const std::string& own, std::string_view whole) {
  if (!own.empty()) return own;
  const auto parts = split_faces(whole);
  const std::size_t index =
      json_string(object, "layout") == "meld" ? 0 : side_index(json_string(object, "side"));
  return index < parts.size() ? parts[index] : "";
}

void read_japanese(const JsonValue& object, CardFace& face, Printing& printing) {
  for (const JsonValue& foreign : json_member(object, "foreignData")) {
    if (json_string(foreign, "language") != "Japanese") continue;
    const std::string name =
        name_of_face(object, json_string(foreign, "faceName"), json_string(foreign, "name"));
    set_japanese(face, name, json_string(foreign, "type"), json_string(foreign, "text"));
    const std::string& id = json_string(json_member(foreign, "identifiers"), "scryfallId");
    if (!id.empty()) printing.scryfall_id_ja = id;
  }
}

CardEntry read_entry(const JsonValue& object) {
  const std::string& face_name = json_string(object, "faceName");
  CardFace face{.name = face_name.empty() ? json_string(object, "name") : face_name,
                .mana_cost = json_string(object, "manaCost"),
                .type_line = json_string(object, "type"),
                .text = json_string(object, "text"),
                .power = json_string(object, "power"),
                .toughness = json_string(object, "toughness"),
                .loyalty = json_string(object, "loyalty"),
                .printed_name = name_of_face(object, json_string(object, "facePrintedName"),
                                             json_string(object, "printedName"))};
  face.colors = json_colors(object, "colors").value_or(ManaCost(face.mana_cost).colors());
  const JsonValue& ids = json_member(object, "identifiers");
  Printing printing{.set = to_upper(json_string(object, "setCode")),
                    .number = json_string(object, "number"),
                    .rarity = parse_rarity(json_string(object, "rarity")).value_or(Rarity::unknown),
                    .scryfall_id = json_string(ids, "scryfallId"),
                    .arena_id = json_int(ids, "mtgArenaId"),
                    .mtgo_id = json_int(ids, "mtgoId")};
  read_japanese(object, face, printing);

  const auto promo_types = json_strings(object, "promoTypes");
  const std::string& language = json_string(object, "language");
  const bool novelty = json_flag(object, "isFunny") || std::ranges::count(promo_types, "playtest") > 0;
  CardEntry entry{.card = {.layout = json_string(object, "layout"),
                           .mana_value = json_number(object, "manaValue")
                                             .value_or(json_number(object, "convertedManaCost").value_or(0)),
                           .color_identity = json_colors(object, "colorIdentity").value_or(Colors{})},
                  .standing = novelty ? CardStanding::novelty : CardStanding::real,
                  .variant = json_flag(object, "isPromo") || json_flag(object, "isAlternative") ||
                             json_flag(object, "isOversized") || json_flag(object, "isTextless") ||
                             json_string(object, "borderColor") == "borderless" ||
                             has_variant_mark(promo_types) ||
                             has_variant_mark(json_strings(object, "frameEffects")),
                  .foreign = !language.empty() && language != "English"};
  entry.card.faces.push_back(std::move(face));
  entry.card.printings.push_back(std::move(printing));
  for (const auto* key : {"flavorName", "faceFlavorName", "printedName", "facePrintedName", "asciiName"}) {
    const std::string& alias = json_string(object, key);
    if (!alias.empty() && alias.size() <= limits::name_bytes) entry.aliases.push_back(alias);
  }
  if (const std::string& uuid = json_string(object, "uuid"); !uuid.empty()) entry.uuids.push_back(uuid);
  return entry;
}

}  // namespace

MtgjsonSet::MtgjsonSet(CardSink& sink, std::string_view code) : sink_(sink), set_{.code = to_upper(code)} {}

void MtgjsonSet::add_field(std::string_view key, const JsonValue& value) {
  if (!value.is_string()) return;
  const auto& text = value.get_ref<const std::string&>();
  if (key == "code") set_.code = to_upper(text);
  if (key == "name") set_.name = text;
  if (key == "mtgoCode") set_.mtgo_code = to_upper(text);
  if (key == "releaseDate") set_.release_date = text;
  if (key == "type") type_ = text;
}

bool MtgjsonSet::add_face(const JsonValue& object) {
  Face face{.entry = read_entry(object),
            .whole_name = json_string(object, "name"),
            .side = json_string(object, "side")};
  const CardFace& read = face.entry.card.faces.front();
  if (trim(read.name).empty() || name_fault(read.name)) return false;
  if (is_game_aid(face.entry.card.layout, read.type_line)) return true;
  // Each part of a meld, and what they become, is a card of its own.
  if (face.entry.card.layout == "meld") face.side.clear();
  if (set_.code.empty()) set_.code = face.entry.card.printings.front().set;
  if (held_bytes_ > most_held_bytes && side_index(face.side) == 0) flush();
  held_bytes_ += 2 * sizeof(Face) + sizeof(CardFace) + sizeof(Printing) + face.whole_name.size() +
                 read.type_line.size() + read.text.size() + read.text_ja.size();
  faces_.push_back(std::move(face));
  if (held_bytes_ > 2 * most_held_bytes) flush();
  return true;
}

void MtgjsonSet::add_boosters(const JsonValue& kinds) {
  paper_ = read_booster(kinds, Platform::paper);
  arena_ = read_booster(kinds, Platform::arena);
}

std::size_t MtgjsonSet::finish() {
  flush();
  if (set_.code.empty() || (printings_ == 0 && set_.name.empty())) return printings_;
  sink_.add_set(set_, type_);
  if (!paper_.empty()) sink_.add_booster(set_.code, Platform::paper, paper_);
  if (!arena_.empty()) sink_.add_booster(set_.code, Platform::arena, arena_);
  return printings_;
}

void MtgjsonSet::flush() {
  const auto printing = [](const Face& face) {
    return std::tie(face.whole_name, face.entry.card.printings.front().number);
  };
  std::ranges::sort(faces_, [&](const Face& a, const Face& b) {
    return printing(a) != printing(b) ? printing(a) < printing(b) : a.side < b.side;
  });
  for (auto first = faces_.begin(); first != faces_.end();) {
    const auto last = std::find_if(first + 1, faces_.end(), [&](const Face& face) {
      return face.side.empty() || printing(face) != printing(*first);
    });
    send({first, last});
    first = last;
  }
  faces_.clear();
  held_bytes_ = 0;
}

void MtgjsonSet::send(std::span<Face> faces) {
  CardEntry& entry = faces.front().entry;
  for (std::size_t i = 1; i < faces.size(); ++i) {
    CardEntry& other = faces[i].entry;
    const bool new_side = faces[i].side != faces[i - 1].side;
    if (new_side && entry.card.faces.size() < most_faces)
      entry.card.faces.push_back(other.card.faces.front());
    entry.aliases.insert(entry.aliases.end(), other.aliases.begin(), other.aliases.end());
    entry.uuids.insert(entry.uuids.end(), other.uuids.begin(), other.uuids.end());
    if (const auto id = other.card.printings.front().arena_id) entry.arena_ids.push_back(*id);
  }
  // Where faces are missing, the whole name still says what they are called.
  const auto names = split_faces(faces.front().whole_name);
  if (!faces.front().side.empty() && entry.card.faces.size() < names.size() && names.size() <= most_faces) {
    std::vector<CardFace> all;
    for (const auto& name : names) {
      const auto found = std::ranges::find(entry.card.faces, name, &CardFace::name);
      all.push_back(found != entry.card.faces.end() ? *found : CardFace{.name = name});
    }
    entry.card.faces = std::move(all);
    entry.sketch = true;
  }
  entry.aliases.push_back(faces.front().whole_name);
  if (!set_.code.empty()) entry.card.printings.front().set = set_.code;
  if (is_novelty_set(type_)) entry.standing = CardStanding::novelty;
  if (!complete_entry(entry)) return;
  sink_.add_card(entry);
  ++printings_;
}

}  // namespace ninthpick
