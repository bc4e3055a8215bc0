// MTGO's .dek files, which hold decks and cubes alike.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ninthpick {

struct DekEntry {
  std::string name;
  std::optional<int> quantity;
  bool sideboard = false;
  std::size_t line = 0;
};

/// The text is in UTF-8, whatever it declares. Throws InputError if the XML is broken.
[[nodiscard]] std::vector<DekEntry> read_dek(std::string_view text, const std::string& path);

}  // namespace ninthpick
