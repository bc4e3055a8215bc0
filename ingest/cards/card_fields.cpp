#include "ingest/cards/card_fields.hpp"

#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick {
namespace {

constexpr std::string_view face_separator = " // ";

bool among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// Whether there is a character from U+3000 to U+9FFF: kana and kanji.
bool has_japanese(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char c) { return c >= 0xE3 && c <= 0xE9; });
}

/// A translation is no renaming.
void move_printed_names(CardEntry& entry) {
  std::vector<std::string> names;
  bool renamed = false;
  for (CardFace& face : entry.card.faces) {
    const std::string printed(trim(std::exchange(face.printed_name, {})));
    const bool differs = !printed.empty() && !entry.foreign && !has_japanese(printed) &&
                         !name_fault(printed) && printed.find('\n') == std::string::npos &&
                         fold_name(printed) != fold_name(face.name);
    names.push_back(differs ? printed : face.name);
    renamed = renamed || differs;
  }
  if (!renamed) return;
  entry.aliases.insert(entry.aliases.end(), names.begin(), names.end());
  entry.aliases.push_back(join(names, face_separator));
  for (Printing& printing : entry.card.printings) printing.printed_names = names;
}

}  // namespace

std::string strip_furigana(std::string_view text) {
  static const RE2 reading(R"([(（][\p{Hiragana}\p{Katakana}ー・]+[)）])");
  std::string plain(text);
  if (text.find('(') != std::string_view::npos || text.find("（") != std::string_view::npos) {
    RE2::GlobalReplace(&plain, reading, "");
  }
  return plain;
}

std::vector<std::string> split_faces(std::string_view name) {
  std::vector<std::string> faces;
  for (auto at = name.find(face_separator); at != std::string_view::npos; at = name.find(face_separator)) {
    faces.emplace_back(name.substr(0, at));
    name.remove_prefix(at + face_separator.size());
  }
  faces.emplace_back(name);
  return faces;
}

std::optional<Colors> json_colors(const JsonValue& object, std::string_view key) {
  if (!json_member(object, key).is_array()) return std::nullopt;
  Colors colors;
  for (const auto& letter : json_strings(object, key))
    colors = colors | Colors::parse(letter).value_or(Colors{});
  return colors;
}

bool is_game_aid(std::string_view layout, std::string_view type_line) {
  return among(layout, {"token", "double_faced_token", "emblem", "art_series"}) ||
         among(type_line, {"Card", "Card // Card"}) || type_line.starts_with("Token");
}

bool is_novelty_set(std::string_view set_type) {
  return among(set_type, {"funny", "memorabilia", "token", "minigame", "vanguard"});
}

bool has_variant_mark(const std::vector<std::string>& marks) {
  return std::ranges::any_of(marks, [](const std::string& mark) {
    return among(mark,
                 {"showcase", "extendedart", "inverted", "etched", "boosterfun", "serialized", "rebalanced"});
  });
}

void set_japanese(CardFace& face, std::string_view name, std::string_view type_line, std::string_view text) {
  if (has_japanese(name) && name.size() <= limits::name_bytes) face.name_ja = strip_furigana(trim(name));
  if (has_japanese(type_line)) face.type_line_ja = strip_furigana(type_line);
  if (has_japanese(text)) face.text_ja = text;
}

bool complete_entry(CardEntry& entry) {
  Card& card = entry.card;
  const auto unnamed = [](const CardFace& face) { return trim(face.name).empty() || name_fault(face.name); };
  if (card.faces.empty() || std::ranges::any_of(card.faces, unnamed)) return false;
  if (card.layout.empty()) card.layout = "normal";
  if (card.layout == "aftermath") card.layout = "split";
  if (card.layout == "reversible_card") {
    // One card, pictured on both sides. Its ordinary printings describe it better.
    card.layout = "normal";
    card.faces.resize(1);
    entry.sketch = entry.variant = true;
  }

  const CardFace& front = card.faces.front();
  card.name = front.name;
  card.name_ja = front.name_ja;
  card.colors = front.colors;
  for (std::size_t i = 1; card.layout == "split" && i < card.faces.size(); ++i) {
    const CardFace& half = card.faces[i];
    card.name.append(face_separator).append(half.name);
    const bool translated = !card.name_ja.empty() && !half.name_ja.empty();
    card.name_ja = translated ? card.name_ja.append(face_separator).append(half.name_ja) : "";
    card.colors = card.colors | half.colors;
  }
  card.color_identity = card.color_identity | card.colors;
  if (front.type_line.starts_with("Basic ") && front.type_line.find("Land") != std::string::npos) {
    for (Printing& printing : card.printings) printing.rarity = Rarity::basic;
  }
  move_printed_names(entry);
  std::erase_if(entry.aliases, [&](const std::string& alias) {
    return alias.empty() || alias == card.name || alias.size() > limits::name_bytes;
  });
  return true;
}

}  // namespace ninthpick
