#include "sim/rules/rules_text.hpp"

#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "core/support/text.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::rules {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

void replace_name(std::string& text, std::string_view name) {
  if (name.empty()) return;
  for (std::size_t at = text.find(name); at != npos; at = text.find(name, at + 1)) {
    const std::string_view after = std::string_view(text).substr(at + name.size());
    const bool inside = (at > 0 && (is_letter(text[at - 1]) || text[at - 1] == '#' || text[at - 1] == '"' ||
                                    text[at - 1] == '{')) ||
                        (!after.empty() && is_letter(after.front()));
    // A custom card may be called "Draw" or "Search".
    const bool verb = after.starts_with(" your library") || after.starts_with(" a card") ||
                      after.starts_with(" target ") || (after.size() > 1 && is_digit(after[1]));
    if (!inside && !verb) text.replace(at, name.size(), "~");
  }
}

std::string without_reminders(std::string_view text) {
  std::string kept;
  int depth = 0;
  bool quoted = false;
  for (const char c : text) {
    if (c == '\n') depth = 0;
    if (c == '"' && depth == 0) quoted = !quoted;
    if (c == '(' && !quoted) ++depth;
    if (depth == 0) kept += c;
    if (c == ')' && depth > 0) --depth;
  }
  return kept;
}

/// The card data has lost the line breaks of some cards: "Flying{T}: Add {G}.When ...".
std::string with_line_breaks(std::string text) {
  static const Pattern joint(R"((\."|[.)]|[a-z]{3})([A-Z{]|•)|([}\d])([A-Z][a-z]))");
  const bool has_selector = contains_any(text, {"#", "for \""});
  if (!contains(text, "\n") && !has_selector) joint.replace_all(text, "\\1\\3\n\\2\\4");
  return text;
}

std::string normalised(const CardFace& face) {
  static const Pattern itself(
      R"(\bthis (?:land|creature|artifact|enchantment|permanent|aura|equipment|vehicle|class|case|siege|)"
      R"(spacecraft|saga|room|card|spell)\b)");
  static const Pattern enters(R"(\b(enters?) the battlefield)");
  std::string text = with_line_breaks(face.text);
  std::string_view name = face.name;
  replace_name(text, name);
  if (name.starts_with("A-")) replace_name(text, name = name.substr(2));  // Rebalanced for Arena.
  if (has_type(face, "Legendary")) {
    replace_name(text, name.substr(0, name.find(',')));
    if (!name.starts_with("The ")) replace_name(text, name.substr(0, name.find(' ')));
  }
  text = to_lower(without_reminders(text));
  itself.replace_all(text, "~");
  enters.replace_all(text, "\\1");
  return text;
}

/// The first place of `mark` that is not within an ability in quotes.
std::size_t find_unquoted(std::string_view text, std::string_view mark) {
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') quoted = !quoted;
    if (!quoted && text.substr(at).starts_with(mark)) return at;
  }
  return npos;
}

Ability ability_of(std::string_view line) {
  static const Pattern gate(
      R"(^(?:•|\+ \{|\{p\}|\{tk\}|\d+\S* \||(?:[ivx, ]+|max speed|solved|to solve|exhaust|visit) —))");
  constexpr std::string_view dash = " — ";
  Ability ability{.gated = gate.in(line)};
  if (const std::size_t at = line.find(dash); at != npos && line.find_first_of(",.:\"") > at)
    line.remove_prefix(at + dash.size());
  if (const std::size_t colon = find_unquoted(line, ": "); colon != npos) {
    ability.cost = line.substr(0, colon);
    line.remove_prefix(colon + 2);
  }
  if (line.ends_with('.')) line.remove_suffix(1);
  while (!line.empty()) {
    const std::size_t end = find_unquoted(line, ". ");
    ability.sentences.emplace_back(trim(line.substr(0, end)));
    line = end == npos ? std::string_view() : line.substr(end + 2);
  }
  return ability;
}

}  // namespace

std::string Ability::text() const {
  return (cost.empty() ? "" : cost + ": ") + join(sentences, ". ");
}

Abilities abilities_of(const CardFace& face) {
  Abilities abilities;
  if (face.text.empty()) return abilities;
  const std::string text = normalised(face);
  bool later_level = false;
  for (const std::string_view line : split(text, '\n')) {
    Ability ability = ability_of(trim(line));
    if (ability.sentences.empty()) continue;
    const std::string& first = ability.sentences.front();
    later_level = later_level || first.starts_with("station") ||
                  (first.starts_with("level ") && !first.starts_with("level up"));
    ability.gated = ability.gated || later_level;
    abilities.push_back(std::move(ability));
  }
  return abilities;
}

std::string text_of(const Abilities& abilities) {
  std::string text;
  for (const Ability& ability : abilities) text += ability.text() + '\n';
  return text;
}

std::optional<CastTrigger> cast_trigger_of(std::string_view sentence) {
  static const Pattern trigger(
      R"(^when(?:ever)? (?:~( or another [a-z ]+)? enters( (?:or|and) [^,]+)?|you cast ~|you unlock this door), )");
  const auto found = trigger.find(sentence);
  if (!found) return std::nullopt;
  return CastTrigger{found->front().size(), !(*found)[1].empty() || !(*found)[2].empty()};
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}

std::optional<int> number_of(std::string_view word) {
  static constexpr std::array words{"one", "two",   "three", "four", "five",
                                    "six", "seven", "eight", "nine", "ten"};
  if (word == "a" || word == "an") return 1;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (word == words[i]) return static_cast<int>(i) + 1;
  }
  return parse_int(word);
}

}  // namespace ninthpick::rules
