#include "ingest/decks/xml_list.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

#include "core/support/text.hpp"
#include "ingest/decks/deck_line.hpp"
#include "ingest/decks/zones.hpp"

namespace ninthpick {

void read_xml_list(std::string_view text, ListEntries& list) {
  std::size_t line = 1;
  std::size_t counted = 0;
  // The offsets only rise.
  const auto line_at = [&](std::ptrdiff_t offset) {
    const std::size_t end = std::clamp(static_cast<std::size_t>(offset), counted, text.size());
    line += static_cast<std::size_t>(std::ranges::count(text.substr(counted, end - counted), '\n'));
    counted = end;
    return line;
  };
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError(list.path, line_at(parsed.offset),
                     fmt::format("this XML is broken ({}); export it again", parsed.description()));
  }
  const auto add = [&](pugi::xml_node node, const char* name, const char* quantity, Zone zone) {
    const auto value = [&](const char* attribute) { return trim(node.attribute(attribute).value()); };
    const auto count = parse_int(value(quantity));
    DeckLine card{.name = std::string(value(name)),
                  .count = count.value_or(1),
                  .line = line_at(node.offset_debug()),
                  .set = to_upper(value("setShortName"))};
    if (!count && list.kind == ListKind::deck)
      throw InputError(list.path, card.line,
                       fmt::format("this card has no {}; export the deck again", quantity));
    check_deck_line(card, list.path);
    list.entries.push_back({.card = std::move(card), .zone = zone});
  };
  const pugi::xml_node root = document.document_element();
  for (const pugi::xml_node node : root.children()) {
    const std::string_view element = node.name();
    if (element == "Cards") {
      const bool aside =
          std::string_view("tTyY1").find_first_of(trim(node.attribute("Sideboard").value()).substr(0, 1)) !=
          std::string_view::npos;
      add(node, "Name", "Quantity", aside ? Zone::sideboard : Zone::main);
    }
    // Cockatrice's third zone holds tokens.
    const Zone zone = zone_named(node.attribute("name").value()).value_or(Zone::left_out);
    if (element != "zone" || zone == Zone::left_out) continue;
    for (const pugi::xml_node card : node.children("card")) add(card, "name", "number", zone);
  }
  const std::string_view format = root.name();
  if (list.entries.empty() && format != "Deck" && format != "cockatrice_deck")
    throw InputError(list.path, 1,
                     "is XML, but neither MTGO's .dek nor Cockatrice's .cod; export the list as text");
}

}  // namespace ninthpick
