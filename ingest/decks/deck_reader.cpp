#include "ingest/decks/deck_reader.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <numeric>

#include "core/card_name.hpp"
#include "core/limits.hpp"
#include "core/memory_lookup.hpp"
#include "core/text.hpp"
#include "ingest/decks/deck_line.hpp"
#include "ingest/decks/dek_reader.hpp"

namespace ninthpick {
namespace {

using Board = std::vector<DeckLine>;

constexpr int limited_deck = 40;
constexpr int constructed_deck = 60;
constexpr int constructed_sideboard = 15;
/// With its lands, a first group this large is a deck that is a few cards short.
constexpr int nearly_a_deck = 35;
/// This many basic lands are a deck's mana, and no sideboard's.
constexpr int mana_base = 6;
/// Lines with a count of 0 escape the limit on cards.
constexpr std::size_t most_lines = 4 * limits::deck_cards;

int size_of(const Board& board) {
  return std::accumulate(board.begin(), board.end(), 0,
                         [](int sum, const DeckLine& entry) { return sum + entry.count; });
}

int basics_in(const Board& board) {
  int basics = 0;
  for (const DeckLine& entry : board) {
    const std::string name = fold_name(entry.name);
    const auto is_it = [&](const Card& land) {
      return name == fold_name(land.name) || name == land.name_ja ||
             name == fold_name("Snow-Covered " + land.name);
    };
    if (std::ranges::any_of(basic_lands(), is_it)) basics += entry.count;
  }
  return basics;
}

/// Mostly three or four of a card, as no draft's sideboard has.
bool has_playsets(const Board& group) {
  return size_of(group) > 2 * static_cast<int>(group.size());
}

void add(Board& board, DeckLine entry, const std::string& path) {
  if (static_cast<std::size_t>(entry.count) + static_cast<std::size_t>(size_of(board)) > limits::deck_cards ||
      board.size() >= most_lines) {
    throw InputError(
        path, entry.line,
        fmt::format("this takes the deck past the limit of {} cards; check the counts", limits::deck_cards));
  }
  board.push_back(std::move(entry));
}

DeckFile deck_from_dek(std::string_view text, const std::string& path) {
  DeckFile deck{.path = path};
  for (const auto& [name, quantity, sideboard, line] : read_dek(text, path)) {
    if (!quantity) throw InputError(path, line, "this card has no Quantity; export the deck again");
    DeckLine entry{.name = name, .count = *quantity, .line = line};
    check_deck_line(entry, path);
    add(sideboard ? deck.sideboard : deck.main, std::move(entry), path);
  }
  return deck;
}

/// MTGO parts the sideboard from the deck with a blank line, and people part creatures from lands with one.
/// So the lines outside a named sideboard are kept in groups, and shared out at the end.
class ListReader {
 public:
  explicit ListReader(const std::string& path) : deck_{.path = path} {}

  void read(const Line& line) {
    const std::string_view text = trim(line.text);
    if (text.empty()) {
      parted_ = true;
      if (section_ == Section::about || section_ == Section::companion) section_ = Section::main;
    } else if (!read_heading(text) && !is_comment(text)) {
      read_entry(text, line.number);
    }
  }

  DeckFile finish() {
    const std::size_t in_deck = sideboard_named_ ? groups_.size() : groups_in_deck();
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      for (DeckLine& entry : groups_[i]) add(i < in_deck ? deck_.main : deck_.sideboard, entry, deck_.path);
    }
    if (!sideboard_named_) warn_of_guess(in_deck);
    // Arena lists a companion again in the sideboard; people may not.
    for (DeckLine& entry : companions_) {
      if (std::ranges::count(deck_.sideboard, entry.name, &DeckLine::name) == 0)
        add(deck_.sideboard, std::move(entry), deck_.path);
    }
    return std::move(deck_);
  }

 private:
  enum class Section : std::uint8_t { main, sideboard, companion, about, left_out };

  bool read_heading(std::string_view text) {
    static const RE2 heading(
        R"((?i)(?://|#+|\[)?\s*(?:\d+\s+)?(about|deck(?: ?list)?|main ?(?:deck|board)?|side(?: ?board)?|maybe ?board|)"
        R"(considering|companion|commander|デッキ|サイドボード|相棒|(?:creature|land|(?:other )?spell|instant|)"
        R"(artifact|enchantment|planeswalker)s|sorceries)(?: cards)?\]?\s*:?\s*(?:\(?\d+(?: cards)?\)?)?:?)");
    static const RE2 singular(
        R"((?i)(?://|#+)?\s*(creature|land|spell|instant|sorcery|artifact|enchantment|planeswalker)\s*(?::|\(\d+\):?))");
    static const RE2 counted(R"(\d.*)");
    const std::string words(text);
    std::string word;
    // "17 Lands" may be a count of cards, and is never dropped as a heading.
    if (RE2::FullMatch(words, counted)) return false;
    if (!RE2::FullMatch(words, heading, &word) && !RE2::FullMatch(words, singular, &word)) return false;
    word = to_lower(word);
    if (word.starts_with("side") || word == "サイドボード") {
      section_ = Section::sideboard;
      sideboard_named_ = true;
    } else if (word == "about") {
      section_ = Section::about;
    } else if (word == "companion" || word == "相棒") {
      section_ = Section::companion;
    } else if (word.starts_with("maybe") || word == "considering") {
      section_ = Section::left_out;
    } else if (word.starts_with("deck") || word.starts_with("main") || word == "commander" ||
               word == "デッキ") {
      section_ = Section::main;
      headed_ = true;
    } else {
      headed_ = true;
    }
    return true;
  }

  void read_entry(std::string_view text, std::size_t line) {
    if (section_ == Section::left_out) return;
    if (section_ == Section::about) {
      if (!is_digit(text.front())) return;
      section_ = Section::main;
    }
    const bool marked = equal_ignoring_case(text.substr(0, 3), "SB:");
    sideboard_named_ = sideboard_named_ || marked;
    DeckLine entry = read_deck_line({.text = text.substr(marked ? 3 : 0), .number = line}, deck_.path);
    if (marked || section_ == Section::sideboard) return add(deck_.sideboard, std::move(entry), deck_.path);
    if (section_ == Section::companion) return add(companions_, std::move(entry), deck_.path);
    if (groups_.empty() || (parted_ && groups_.size() < most_lines)) groups_.emplace_back();
    if (headed_) surely_in_deck_ = groups_.size();
    parted_ = headed_ = false;
    add(groups_.back(), std::move(entry), deck_.path);
  }

  [[nodiscard]] std::size_t groups_in_deck() const {
    std::vector<int> cards{0};  // In the groups before each blank line.
    std::vector<int> basics{0};
    for (const Board& group : groups_) {
      cards.push_back(cards.back() + size_of(group));
      basics.push_back(basics.back() + basics_in(group));
    }
    const auto first_end = [&](auto fits) {
      std::size_t end = std::max<std::size_t>(surely_in_deck_, 1);
      while (end < cards.size() && (!fits(end) || (basics[end] == 0 && basics.back() >= mana_base))) ++end;
      return end;
    };
    // Three groups of a 60-card deck, such as 24, 16 and 20, can pass through 40 on the way.
    const std::size_t sixty = first_end([&](std::size_t end) { return cards[end] == constructed_deck; });
    const std::size_t forty = first_end([&](std::size_t end) { return cards[end] >= limited_deck; });
    if (forty > 1 && sixty < cards.size() && cards.back() - constructed_deck <= constructed_sideboard &&
        (cards[forty] != limited_deck || has_playsets(groups_[forty]))) {
      return sixty;
    }
    if (groups_.size() == 2 && surely_in_deck_ < 2 && cards[1] >= nearly_a_deck && basics[1] >= mana_base &&
        cards[2] > limited_deck + 1) {
      return 1;
    }
    return std::min(forty, groups_.size());
  }

  void warn_of_guess(std::size_t in_deck) {
    const int size = size_of(deck_.main);
    constexpr std::string_view remedy = "a line that says \"Sideboard\" shows where the deck ends";
    if (in_deck < groups_.size() && (groups_.size() > 2 || size < limited_deck)) {
      deck_.warnings.push_back(
          {deck_.path, groups_[in_deck].front().line,
           fmt::format("the {} from here on were taken for the sideboard; {}",
                       count_of(static_cast<std::size_t>(size_of(deck_.sideboard)), "card"), remedy)});
    } else if (in_deck > std::max<std::size_t>(surely_in_deck_, 1) && size > limited_deck &&
               size != constructed_deck) {
      deck_.warnings.push_back(
          {deck_.path, groups_[in_deck - 1].front().line,
           fmt::format("the cards from here on were counted in the deck, which makes {}; {}", size, remedy)});
    }
  }

  DeckFile deck_;
  std::vector<Board> groups_;
  Board companions_;
  Section section_ = Section::main;
  std::size_t surely_in_deck_ = 0;  ///< The groups up to the last with a heading such as "Lands".
  bool parted_ = false;             ///< Since the last card, a blank line.
  bool headed_ = false;             ///< Since the last card, a heading.
  bool sideboard_named_ = false;
};

DeckFile read_list(std::string_view text, const std::string& path) {
  ListReader reader(path);
  LineReader lines(text, path);
  while (const auto line = lines.next()) reader.read(*line);
  return reader.finish();
}

std::vector<DeckEntry> entries_of(const Board& board) {
  std::vector<DeckEntry> entries;
  for (const DeckLine& line : board) {
    const auto same = std::ranges::find(entries, line.name, &DeckEntry::name);
    if (same != entries.end()) {
      same->count += line.count;
    } else if (line.count > 0) {
      entries.push_back({line.name, line.count});
    }
  }
  return entries;
}

}  // namespace

DeckFile read_deck_file(ByteStream& file) {
  const std::string text = decode_text(file.read_all(limits::text_file_bytes, "a deck file"));
  if (trim(text).starts_with('{'))
    throw InputError(file.name(), 1, "is JSON, not a deck list; export the deck as text");
  DeckFile deck =
      trim(text).starts_with('<') ? deck_from_dek(text, file.name()) : read_list(text, file.name());
  if (size_of(deck.main) == 0)
    throw InputError(file.name(), 0, "lists no cards; write lines such as \"2 Shock\"");
  return deck;
}

Deck names_and_counts(const DeckFile& file) {
  return {entries_of(file.main), entries_of(file.sideboard)};
}

}  // namespace ninthpick
