#include "ingest/decks/zones.hpp"

#include <re2/re2.h>

#include <string>

#include "core/cards/card_name.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

std::optional<Zone> zone_named(std::string_view word) {
  // As fold_name leaves them.
  static const RE2 main(
      R"(deck(?: ?list)?|main ?(?:deck|board)?|commanders?|mazo|mazzo|колода|デッキ|メイン(?:デッキ|ボード)?|덱|套牌|)"
      R"(comandante|commandant|kommandeur|командир|統率者|커맨더|指挥官)");
  static const RE2 side(
      R"(side(?: ?board(?:ed)?)?|sb|banquillo|reserv[ae]|сайдборд|サイド(?:ボード)?|사이드보드|[备備]牌)");
  static const RE2 companion(
      R"(companion|compagnon?|companero|companheiro|gefahrte|компаньон|相棒|단짝|行侣)");
  static const RE2 left_out(R"(maybe(?: ?board)?|considering|acquire ?board|tokens & extras)");
  const std::string folded = fold_name(word);
  if (RE2::FullMatch(folded, main)) return Zone::main;
  if (RE2::FullMatch(folded, side)) return Zone::sideboard;
  if (RE2::FullMatch(folded, companion)) return Zone::companion;
  if (RE2::FullMatch(folded, left_out)) return Zone::left_out;
  return std::nullopt;
}

std::optional<Zone> zone_of_heading(std::string_view line) {
  // "17 Lands" may be a count of cards, so a number leads only after a mark.
  static const RE2 heading(
      R"((?i)(?:(?://|#+|\[|\*\*|[-=]{2,})\s*(?:\d+\s+)?)?(\pL[\pL\pM &]*?)(?: cards)?\s*(?:\]|\*\*|[-=]{2,})?\s*[:：.]?\s*)"
      R"((?:[(\[]?\d+(?: cards)?[)\]]?)?:?(?:\*\*)?)");
  static const RE2 card_types(
      R"((?i)(?:creature|land|(?:other )?spell|instant|artifact|enchantment|planeswalker|battle)s?|)"
      R"(sorcer(?:y|ies))");
  std::string word;
  if (!RE2::FullMatch(std::string(line), heading, &word)) return std::nullopt;
  return RE2::FullMatch(word, card_types) ? Zone::unstated : zone_named(word);
}

Zone zone_of_categories(std::string_view categories) {
  const std::vector<std::string_view> all = split(categories, ',');
  for (const std::string_view category : all) {
    const auto zone = zone_named(category.substr(0, category.find('{')));
    if (zone && zone != Zone::main) return *zone;
  }
  // Archidekt counts a card by its first category.
  return all.empty() || all.front().find("{noDeck}") == std::string_view::npos ? Zone::unstated
                                                                               : Zone::left_out;
}

}  // namespace ninthpick
