#include "ingest/decks/deck_reader.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>
#include <re2/re2.h>

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/input/text.hpp"
#include "ingest/printing_suffix.hpp"

namespace ninthpick {
namespace {

using Board = std::vector<DeckEntry>;

/// A first group of fewer cards is a part of the deck, and what follows its blank line is no sideboard.
constexpr int smallest_deck = 40;

int size_of(const Board& board) {
  return std::accumulate(board.begin(), board.end(), 0,
                         [](int sum, const DeckEntry& entry) { return sum + entry.count; });
}

void add(Board& board, DeckEntry entry, const std::string& path, std::size_t line) {
  if (entry.count < 0 ||
      static_cast<std::size_t>(entry.count) + static_cast<std::size_t>(size_of(board)) > limits::deck_cards) {
    throw InputError(
        path, line,
        fmt::format("this takes the deck past the limit of {} cards; check the counts", limits::deck_cards));
  }
  if (entry.name.empty() || entry.name.size() > limits::name_bytes ||
      entry.name.find('\0') != std::string::npos) {
    throw InputError(path, line, "no card is named here; write a line such as \"2 Shock\"");
  }
  const auto same = std::ranges::find(board, entry.name, &DeckEntry::name);
  if (same != board.end()) {
    same->count += entry.count;
  } else if (entry.count > 0) {
    board.push_back(std::move(entry));
  }
}

Deck read_dek(const std::string& text, const std::string& path) {
  const auto line_at = [&](std::ptrdiff_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(
                   std::string_view(text).substr(0, static_cast<std::size_t>(offset)), '\n'));
  };
  pugi::xml_document document;
  const auto parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError(path, line_at(parsed.offset),
                     fmt::format("this XML is broken ({}); export the deck again", parsed.description()));
  }
  Deck deck;
  for (const pugi::xml_node cards : document.document_element().children("Cards")) {
    const auto count = parse_int(trim(cards.attribute("Quantity").value()));
    if (!count)
      throw InputError(path, line_at(cards.offset_debug()),
                       "this card has no Quantity; export the deck again");
    add(cards.attribute("Sideboard").as_bool() ? deck.sideboard : deck.main,
        {std::string(trim(cards.attribute("Name").value())), *count}, path, line_at(cards.offset_debug()));
  }
  return deck;
}

class ListReader {
 public:
  explicit ListReader(const std::string& path) : path_(path) {}

  void read(const Line& line) {
    const std::string_view text = trim(line.text);
    if (text.empty()) {
      if (size_of(deck_.main) >= smallest_deck && board_ == &deck_.main) board_ = &after_blank_;
    } else if (!read_heading(text) && board_ != nullptr && !text.starts_with('#') &&
               !text.starts_with("//")) {
      read_entry(text, line.number);
    }
  }

  Deck finish() {
    // Where the sideboard is named, a blank line only parts groups.
    Board& board = sideboard_named_ ? deck_.main : deck_.sideboard;
    for (DeckEntry& entry : after_blank_) add(board, std::move(entry), path_, 0);
    return std::move(deck_);
  }

 private:
  bool read_heading(std::string_view text) {
    static const RE2 heading(
        R"((?i)(?://|#)?\s*(about|deck|main ?(?:deck|board)?|side ?board|companion|commander|デッキ|サイドボード)\s*:?\s*(?:\(?\d+\)?)?:?)");
    std::string word;
    if (!RE2::FullMatch(std::string(text), heading, &word)) return false;
    word = to_lower(word);
    const bool side = word.starts_with("side") || word == "サイドボード";
    sideboard_named_ = sideboard_named_ || side;
    // Arena lists a companion again in the sideboard.
    board_ = word == "about" || word == "companion" ? nullptr : side ? &deck_.sideboard : &deck_.main;
    return true;
  }

  void read_entry(std::string_view text, std::size_t line) {
    static const RE2 entry(R"((?i)(SB:)?\s*(?:(-?\d+)\s*[x×]?\s+)?(.*))");
    std::string sideboard;
    std::string count;
    std::string name;
    RE2::FullMatch(std::string(text), entry, &sideboard, &count, &name);
    sideboard_named_ = sideboard_named_ || !sideboard.empty();
    add(sideboard.empty() ? *board_ : deck_.sideboard,
        {std::string(without_printing(name)), count.empty() ? 1 : parse_int(count).value_or(-1)}, path_,
        line);
  }

  const std::string& path_;
  Deck deck_;
  Board after_blank_;
  Board* board_ = &deck_.main;
  bool sideboard_named_ = false;
};

Deck read_list(std::string_view text, const std::string& path) {
  ListReader reader(path);
  LineReader lines(text, path);
  while (const auto line = lines.next()) reader.read(*line);
  return reader.finish();
}

}  // namespace

Deck read_deck(ByteStream& file) {
  const std::string text = decode_text(file.read_all(limits::text_file_bytes, "a deck file"));
  Deck deck = trim(text).starts_with('<') ? read_dek(text, file.name()) : read_list(text, file.name());
  if (deck.main.empty()) throw InputError(file.name(), 0, "lists no cards; write lines such as \"2 Shock\"");
  return deck;
}

}  // namespace ninthpick
