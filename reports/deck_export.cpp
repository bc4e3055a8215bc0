#include "reports/deck_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "reports/table.hpp"

namespace ninthpick {
namespace {

using Id = std::optional<int> Printing::*;

const Printing* printing_with(const Card& card, Id id) {
  const auto found = std::ranges::find_if(
      card.printings, [id](const Printing& printing) { return (printing.*id).has_value(); });
  return found == card.printings.end() ? nullptr : &*found;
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
      const std::string name = excerpt(entry.card.name);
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
    text += fmt::format("{} {}\n", entry.count, with_halves_parted(entry.card.name, "/"));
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
      names_where(deck, [](const Card& card) { return printing_with(card, &Printing::mtgo_id) == nullptr; });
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
          printing_with(entry.card, &Printing::mtgo_id)->mtgo_id.value_or(0), entry.count,
          board == &deck.sideboard, xml_text(with_halves_parted(entry.card.name, "/")));
    }
  }
  return text + "</Deck>\n";
}

std::string arena_lines(const std::vector<DeckCard>& board, Language language) {
  std::string text;
  for (const auto& [card, count, tags] : board) {
    text += fmt::format("{} {}", count,
                        with_halves_parted(card.name_in(language), is_aftermath(card) ? " /// " : " // "));
    const Printing* printing = printing_with(card, &Printing::arena_id);
    if (printing != nullptr && !printing->set.empty() && !printing->number.empty())
      text += fmt::format(" ({}) {}", printing->set == "DOM" ? "DAR" : printing->set, printing->number);
    text += '\n';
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
    return arena ? printing_with(card, &Printing::arena_id) == nullptr
                 : card.printings.empty() || card.printings.front().set.empty();
  });
  if (!lacking.empty()) {
    result.warnings.push_back(fmt::format("{} may refuse {}: the catalogue knows of no printing there",
                                          arena ? "Arena" : "MTGO", lacking));
  }
  return result;
}

}  // namespace ninthpick
