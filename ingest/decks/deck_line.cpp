#include "ingest/decks/deck_line.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/cards/card_name.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/custom_card.hpp"
#include "ingest/decks/zones.hpp"
#include "ingest/name_fault.hpp"

namespace ninthpick {
namespace {

/// A definition without its tags and its closing comment, which is a "#" with a space after it.
std::string take_tags(std::string_view text, std::vector<std::string>& tags) {
  static const RE2 kept(R"((?i)(\s*(?:"[^"]*"|search\s+#[^\s|,;]+|[|,;]|[^\s#|,;][^\s|,;]*)))");
  static const RE2 tag(R"(\s*#([^\s#|,;]+))");
  re2::StringPiece rest(text.data(), text.size());
  std::string left;
  for (std::string word;;) {
    if (RE2::Consume(&rest, tag, &word)) {
      tags.push_back(to_lower(word));
    } else if (RE2::Consume(&rest, kept, &word)) {
      left += word;
    } else {
      const std::string_view tail = trim({rest.data(), rest.size()});
      return tail.starts_with('#') ? left : left.append(tail);
    }
  }
}

/// After a name, a tag runs to the next, since Moxfield's may have several words: "#Cheap Removal" is
/// cheap-removal. Deckstats' flags, such as "#!Foil", read as tags too.
std::string take_closing_tags(const std::string& text, std::vector<std::string>& tags) {
  static const RE2 parts(R"((.*?)\s+(#.*?)(\s[xX×]\d+)?(?:\s//.*)?)");
  static const RE2 tag(R"([\s,;]*#!?([^\s#][^#]*))");
  static const RE2 gap(R"([\s,;]+)");
  std::string card;
  std::string marks;
  std::string count;
  if (!RE2::FullMatch(text, parts, &card, &marks, &count)) return text;
  re2::StringPiece rest(marks);
  for (std::string words; RE2::Consume(&rest, tag, &words);) {
    RE2::GlobalReplace(&words, gap, "-");
    while (words.ends_with('-')) words.pop_back();
    if (!words.empty()) tags.push_back(to_lower(words));
  }
  return card + count;
}

/// Empty if the text has none.
std::string take_count(std::string& text) {
  // Japanese sites write 《稲妻》 or 《稲妻/Lightning Bolt》.
  static const RE2 bracketed(R"((?:(\p{Nd}+)\s*)?《([^/》]*)[^》]*》)");
  static const RE2 first(R"([xX]?(-?\p{Nd}+)(?:[\s　]*[xX×枚]?[\s　]+|[x×]|$)(.*))");
  static const RE2 last(R"((.*?)[\s　]+[xX×]\s?(\p{Nd}+))");
  static const RE2 year(R"((?:19|20)\d\d .*)");  // 1996 World Champion
  const std::string whole = text;
  std::string count;
  if (!RE2::FullMatch(whole, bracketed, &count, &text) &&
      (RE2::FullMatch(whole, year) || !RE2::FullMatch(whole, first, &count, &text))) {
    RE2::FullMatch(whole, last, &text, &count);
  }
  return fold_name(count);
}

/// Takes off the last of what programs write after a name, and says whether there was any.
bool take_suffix(ListEntry& entry) {
  // Foil and commander marks, and MTGGoldfish's <showcase>.
  static const RE2 mark(R"((.+?)\s+(?:\*[\w-]+\*|\(FE?\)|<[^<>]*>))");
  // Brackets that are part of a name, as in "Hazmat Suit (Used)", have letters of both cases.
  static const RE2 arena(
      R"((.+?)\s+\((\d*[A-Z][A-Z0-9_]{0,5}(?:-[A-Z0-9]{3})?|\d*[a-z][a-z0-9]{0,4}|)\)(?:\s+([^\s\[(*<]\S*))?)");
  static const RE2 set(
      R"((.+?)\s+\[(\d*[A-Z][A-Z0-9_]{0,5}(?:-[A-Z0-9]+)?)(?:[:#/]([^\]]*))?\](?:\s+\d\S*)?)");
  static const RE2 categories(R"((.+?)\s+\[([^\[\]]*)\])");
  DeckLine& card = entry.card;
  const std::string whole = card.name;
  std::string code;
  std::string number;
  if (RE2::FullMatch(whole, mark, &card.name)) return true;
  if (RE2::FullMatch(whole, categories, &card.name, &code) && zone_of_categories(code) != Zone::unstated) {
    entry.zone = zone_of_categories(code);
    return true;
  }
  if (RE2::FullMatch(whole, arena, &card.name, &code, &number) ||
      RE2::FullMatch(whole, set, &card.name, &code, &number)) {
    card.set = to_upper(code);
    card.number = number;
    return true;
  }
  return card.name != whole;
}

void take_printing(ListEntry& entry) {
  // XMage's [M21:159], Deckstats' [M21#159] and Magic Workstation's [M21].
  static const RE2 prefix(R"(\[([\w -]*)(?:[:#]([^\]]*))?\]\s*(.+))");
  constexpr int most_suffixes = 6;
  DeckLine& card = entry.card;
  if (RE2::FullMatch(std::string(card.name), prefix, &card.set, &card.number, &card.name))
    card.set = to_upper(card.set);
  for (int taken = 0; taken < most_suffixes && take_suffix(entry);) ++taken;
}

}  // namespace

bool is_comment(std::string_view trimmed) {
  return trimmed.starts_with('#') || trimmed.starts_with("//") || trimmed.starts_with("```");
}

ListEntry read_deck_line(const Line& line, const std::string& path, ListKind kind) {
  static const RE2 bullet(R"(^[-*•]\s+)");
  static const RE2 sideboard(R"((?i)^SB:\s*)");
  static const RE2 label(R"(\s\^[^^]*\^)");  // Archidekt's ^Have,#37d67a^
  // A plus is a foil, and the number after the set is of the art. "Shore|land" is a definition.
  static const RE2 forge(
      R"(^([^|]*?)\+?\s*\|\s*([A-Z0-9_]{2,3}|[A-KM-Z0-9][A-Z0-9_-]{3,9}|[a-z0-9]{3}|)(?:\s*\|[\d\[#][^\s]*|\|)?(\s+#.*)?$)");
  ListEntry entry{.card = {.line = line.number}};
  DeckLine& card = entry.card;
  std::string text(trim(line.text));
  RE2::Replace(&text, bullet, "");
  if (RE2::Replace(&text, sideboard, "")) entry.zone = Zone::sideboard;
  RE2::GlobalReplace(&text, label, "");
  if (std::string name, tags; RE2::FullMatch(text, forge, &name, &card.set, &tags)) {
    card.set = to_upper(card.set);
    text = name + tags;
  }
  text =
      text.find('|') == std::string::npos ? take_closing_tags(text, card.tags) : take_tags(text, card.tags);
  const std::size_t bar = text.find('|');
  card.name = trim(std::string_view(text).substr(0, bar));
  const std::string count = take_count(card.name);
  if (!count.empty()) card.count = parse_int(count).value_or(static_cast<int>(limits::deck_cards) + 1);
  take_printing(entry);
  card.name = std::string(trim(card.name));
  entry.bare = card.name == trim(line.text);
  check_deck_line(card, path);
  try {
    if (bar != std::string::npos && kind == ListKind::deck)
      card.defined = custom_card(card.name, text.substr(bar + 1));
  } catch (const Error& error) {
    throw InputError(path, line.number, error.problem().reason, kinds::bad_definition);
  }
  return entry;
}

void check_deck_line(const DeckLine& entry, const std::string& path) {
  if (entry.name.empty())
    throw InputError(path, entry.line, "no card is named here; write a line such as \"2 Shock\"");
  if (const auto fault = name_fault(entry.name))
    throw InputError(path, entry.line,
                     fmt::format("the name here {}; write a line such as \"2 Shock\"", *fault));
  if (entry.count < 0) throw InputError(path, entry.line, "this count is negative; check the counts");
}

void check_same_definition(const DeckLine& first, const DeckLine& again, const std::string& path) {
  if (first.defined == again.defined) return;
  throw InputError(path, again.line,
                   fmt::format("{} is defined otherwise on line {}; keep one definition, or rename one",
                               excerpt(again.name), first.line));
}

}  // namespace ninthpick
