// --format and -o, by which `deck export` and `deck build` write a deck for MTGO or Arena.
#pragma once

#include "app/cli/cli.hpp"
#include "reports/decks/deck_export.hpp"

namespace ninthpick {

struct DeckOutput {
  std::optional<std::string> format_name;
  std::string path = "-";

  void declare(Command& command);
  /// --format, else dek for a file named so. Throws UsageError beside --json, --csv or --markdown.
  [[nodiscard]] std::optional<DeckFormat> format(const Context& context) const;
  void write(const Context& context, const ResolvedDeck& deck, DeckFormat as) const;
  void write(std::string_view text) const;
};

}  // namespace ninthpick
