#include "reports/decks/deck_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/cards/set_codes.hpp"
#include "core/decks/deck_printings.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {
namespace {

const Printing* mtgo_printing(const Card& card) {
  const auto found = std::ranges::find_if(
      card.printings, [](const Printing& printing) { return printing.mtgo_id.has_value(); });
  return found == card.printings.end() ? nullptr : &*found;
}

/// Such as YMID.
bool is_alchemy_set(std::string_view code) {
  return code.size() == 4 && code.starts_with('Y');
}

/// Alchemy's cards exist only on Arena, though card data often lacks their ids.
const Printing* arena_printing(const Card& card) {
  const auto found = std::ranges::find_if(card.printings, [&](const Printing& printing) {
    return has_shown_name(card, printing) &&
           (printing.arena_id || is_alchemy_set(printing.set) || printing.number.starts_with("A-"));
  });
  return found == card.printings.end() ? nullptr : &*found;
}

/// " (M21) 159". Arena takes a name alone too, which is safer than a code that it may not know.
std::string arena_suffix(const Printing* printing) {
  if (printing == nullptr || printing->set.empty() || printing->number.empty()) return {};
  const std::string_view set = arena_code(printing->set);
  if (is_alchemy_set(set)) return {};
  const std::string_view number = printing->number;
  return fmt::format(" ({}) {}", set, number.substr(number.starts_with("A-") ? 2 : 0));
}

/// Every client has the basic lands, whatever the catalogue knows of their printings.
bool is_basic(const Card& card) {
  return !card.printings.empty() && card.printings.front().rarity == Rarity::basic;
}

bool is_aftermath(const Card& card) {
  return card.layout == "aftermath" ||
         (card.faces.size() > 1 && card.faces.back().text.starts_with("Aftermath"));
}

template <class Lacks>
std::string names_where(const ResolvedDeck& deck, Lacks lacks) {
  std::vector<std::string> names;
  for (const auto* board : {&deck.main, &deck.sideboard}) {
    for (const DeckCard& entry : *board) {
      const std::string name = excerpt(entry.card.name_in(Language::english));
      if (lacks(entry.card) && std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  constexpr std::size_t most_shown = 5;
  if (names.size() <= most_shown) return join(names, ", ");
  return fmt::format("{} and {} more", join(std::span(names).first(most_shown), ", "),
                     names.size() - most_shown);
}

std::string with_halves_parted(std::string_view name, std::string_view separator) {
  constexpr std::string_view usual = " // ";
  std::string text = paint(name, Tone::plain, false);
  for (auto at = text.find(usual); at != std::string::npos; at = text.find(usual, at + separator.size()))
    text.replace(at, usual.size(), separator);
  return text;
}

std::string mtgo_lines(const std::vector<DeckCard>& board) {
  std::string text;
  for (const DeckCard& entry : board)
    text +=
        fmt::format("{} {}\n", entry.count, with_halves_parted(entry.card.name_in(Language::english), "/"));
  return text;
}

std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

std::string as_dek(const ResolvedDeck& deck) {
  const std::string lacking =
      names_where(deck, [](const Card& card) { return mtgo_printing(card) == nullptr; });
  if (!lacking.empty()) {
    throw Error(
        fmt::format("a .dek file needs each card's MTGO id, and the catalogue has none for {}; use --format "
                    "mtgo, which needs "
                    "names alone, or run \"ninthpick cards update\"",
                    lacking));
  }
  std::string text =
      "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
      "<Deck xmlns:xsd=\"http://www.w3.org/2001/XMLSchema\" "
      "xmlns:xsi=\"http://www.w3.org/2001/XMLSchema-instance\">\n"
      "  <NetDeckID>0</NetDeckID>\n  <PreconstructedDeckID>0</PreconstructedDeckID>\n";
  for (const auto* board : {&deck.main, &deck.sideboard}) {
    for (const DeckCard& entry : *board) {
      text += fmt::format(
          "  <Cards CatID=\"{}\" Quantity=\"{}\" Sideboard=\"{}\" Name=\"{}\" Annotation=\"0\" />\n",
          mtgo_printing(entry.card)->mtgo_id.value_or(0), entry.count, board == &deck.sideboard,
          xml_text(with_halves_parted(entry.card.name_in(Language::english), "/")));
    }
  }
  return text + "</Deck>\n";
}

std::string arena_lines(const std::vector<DeckCard>& board, Language language) {
  std::string text;
  for (const auto& [card, count, tags] : board) {
    text += fmt::format("{} {}", count,
                        with_halves_parted(card.name_in(language), is_aftermath(card) ? " /// " : " // "));
    text += arena_suffix(arena_printing(card)) + '\n';
  }
  return text;
}

}  // namespace

ExportedDeck export_deck(const ResolvedDeck& deck, DeckFormat format, Language language) {
  if (format == DeckFormat::dek) return {.text = as_dek(deck)};
  const bool arena = format == DeckFormat::arena;
  const bool japanese = language == Language::japanese;
  ExportedDeck result;
  result.text =
      arena ? (japanese ? "デッキ\n" : "Deck\n") + arena_lines(deck.main, language) : mtgo_lines(deck.main);
  if (!deck.sideboard.empty()) {
    result.text +=
        arena ? (japanese ? "\nサイドボード\n" : "\nSideboard\n") + arena_lines(deck.sideboard, language)
              : "\n" + mtgo_lines(deck.sideboard);
  }
  const std::string lacking = names_where(deck, [arena](const Card& card) {
    if (is_basic(card)) return false;
    // Card data lacks the MTGO ids of many cards that MTGO has, so only a card of no set is doubted there.
    return arena ? arena_printing(card) == nullptr
                 : card.printings.empty() || card.printings.front().set.empty();
  });
  if (!lacking.empty()) {
    result.warnings.push_back(fmt::format("{} may refuse {}: the catalogue knows of no printing there",
                                          arena ? "Arena" : "MTGO", lacking));
  }
  return result;
}

Json page_exports_json(const ResolvedDeck& deck) {
  Json json;
  const auto add = [&](const char* key, DeckFormat format, Language language) {
    const ExportedDeck exported = export_deck(deck, format, language);
    json[key] = {{"text", exported.text}, {"doubtful", !exported.warnings.empty()}};
  };
  add("mtgo", DeckFormat::mtgo, Language::english);
  add("arena", DeckFormat::arena, Language::english);
  add("arenaJa", DeckFormat::arena, Language::japanese);
  try {
    add("dek", DeckFormat::dek, Language::english);
  } catch (const Error&) {
    json["dek"] = nullptr;  // A card has no MTGO id, and the page says so.
  }
  return json;
}

}  // namespace ninthpick
