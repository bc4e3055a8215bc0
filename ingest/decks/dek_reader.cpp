#include "ingest/decks/dek_reader.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace ninthpick {

std::vector<DekEntry> read_dek(std::string_view text, const std::string& path) {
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
    throw InputError(path, line_at(parsed.offset),
                     fmt::format("this XML is broken ({}); export it again", parsed.description()));
  }
  std::vector<DekEntry> entries;
  for (const pugi::xml_node cards : document.document_element().children("Cards")) {
    entries.push_back({.name = std::string(trim(cards.attribute("Name").value())),
                       .quantity = parse_int(trim(cards.attribute("Quantity").value())),
                       .sideboard = cards.attribute("Sideboard").as_bool(),
                       .line = line_at(cards.offset_debug())});
  }
  return entries;
}

}  // namespace ninthpick
