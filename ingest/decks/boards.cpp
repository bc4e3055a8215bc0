#include "ingest/decks/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/cards/card_name.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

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
  if (static_cast<std::size_t>(entry.count) + static_cast<std::size_t>(size_of(board)) > limits::deck_cards) {
    throw InputError(
        path, entry.line,
        fmt::format("this takes the deck past the limit of {} cards; check the counts", limits::deck_cards),
        kinds::over_limit);
  }
  board.push_back(std::move(entry));
}

class BoardSorter {
 public:
  explicit BoardSorter(ListEntries list)
      : deck_{.path = std::move(list.path), .warnings = std::move(list.warnings)},
        sideboard_named_(list.names_sideboard) {
    for (ListEntry& entry : list.entries) place(std::move(entry));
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
  void place(ListEntry entry) {
    if (entry.zone == Zone::sideboard) return add(deck_.sideboard, std::move(entry.card), deck_.path);
    if (entry.zone == Zone::companion) return add(companions_, std::move(entry.card), deck_.path);
    if (groups_.empty() || entry.parted) groups_.emplace_back();
    if (entry.headed || entry.zone == Zone::main) surely_in_deck_ = groups_.size();
    add(groups_.back(), std::move(entry.card), deck_.path);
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
  std::size_t surely_in_deck_ = 0;  ///< The groups up to the last with a heading such as "Lands".
  bool sideboard_named_;
};

}  // namespace

DeckFile into_boards(ListEntries list) {
  return BoardSorter(std::move(list)).finish();
}

}  // namespace ninthpick
