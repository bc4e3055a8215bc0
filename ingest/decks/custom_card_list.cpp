#include "ingest/decks/custom_card_list.hpp"

#include <fmt/core.h>

#include "core/cards/card_name.hpp"
#include "core/support/limits.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_line.hpp"

namespace ninthpick {

bool looks_like_custom_cards(ByteStream& input) {
  constexpr std::size_t sniffed_bytes = 65536;
  const std::string text = decode_text(std::string(input.peek(sniffed_bytes)));
  return trim(text).find_first_of("{[<") != 0 && text.find('|') != std::string::npos &&
         text.find('\0') == std::string::npos;
}

CardDataSummary read_custom_cards(ByteStream& input, CardSink& sink) {
  const std::string text = decode_text(input.read_all(limits::text_file_bytes, "a list of custom cards"));
  CardDataSummary summary;
  StringMap<DeckLine> seen;
  std::vector<std::size_t> undefined;
  std::vector<std::size_t> tagged;
  LineReader lines(text, input.name());
  while (const auto line = lines.next()) {
    const std::string_view words = trim(line->text);
    if (words.empty() || is_comment(words)) continue;
    const DeckLine entry = read_deck_line({.text = words, .number = line->number}, input.name()).card;
    if (!entry.defined) {
      undefined.push_back(entry.line);
      continue;
    }
    if (!entry.tags.empty()) tagged.push_back(entry.line);
    const auto [first, is_new] = seen.try_emplace(fold_name(entry.name), entry);
    check_same_definition(first->second, entry, input.name());
    if (!is_new) continue;
    sink.add_card({.card = *entry.defined, .standing = CardStanding::custom});
    ++summary.printings;
  }
  if (seen.empty())
    throw InputError(input.name(), 0, "defines no card; write lines such as \"Bear | {1}{G} | 2/2\"");
  if (!undefined.empty()) {
    summary.warnings.push_back(
        {input.name(), undefined.front(),
         fmt::format("passed over {} with no card's definition, of which this is the first",
                     count_of(undefined.size(), "line"))});
  }
  if (!tagged.empty()) {
    summary.warnings.push_back(
        {input.name(), tagged.front(), "the catalogue keeps no tags; write them in each deck file"});
  }
  return summary;
}

}  // namespace ninthpick
