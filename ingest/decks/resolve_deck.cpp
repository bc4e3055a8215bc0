#include "ingest/decks/resolve_deck.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/cards/card_name.hpp"
#include "core/cards/set_codes.hpp"
#include "core/decks/deck_printings.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_line.hpp"
#include "ingest/decks/listed_names.hpp"

namespace ninthpick {
namespace {

/// Finding the nearest name reads the whole catalogue, and a file with more misses is no deck.
constexpr std::size_t most_suggestions = 40;
constexpr std::size_t most_names_without_catalogue = 3;

class Resolver {
 public:
  Resolver(const DeckFile& file, const CardLookup& cards, std::vector<Problem>& warnings)
      : file_(file), cards_(cards), warnings_(warnings) {
    for (const auto* board : {&file.main, &file.sideboard}) {
      for (const DeckLine& line : *board) define(line);
    }
  }

  ResolvedDeck resolve() {
    ResolvedDeck deck{.name = file_.path, .main = board_of(file_.main)};
    if (!unknown_.empty()) throw Error(problems_of_unknown());
    deck.sideboard = board_of(file_.sideboard);
    if (!cards_.empty()) {
      for (const DeckLine* line : unknown_) warnings_.push_back(problem_of(*line));
    }
    prefer_drafted_printings(deck, file_.drafted.known() ? file_.drafted : home_set(deck), cards_);
    for (auto* board : {&deck.main, &deck.sideboard}) {
      for (DeckCard& entry : *board) {
        if (const auto named = printed_.find(entry.card.name); named != printed_.end()) {
          for (const std::string_view set : sets_of_arena_code(named->second->set))
            prefer_printing(entry.card, set, named->second->number);
        }
        const auto& tags = tags_[entry.card.name];
        entry.tags.assign(tags.begin(), tags.end());
      }
    }
    return deck;
  }

 private:
  void define(const DeckLine& line) {
    if (!line.defined) return;
    const DeckLine& first = *defined_.try_emplace(fold_name(line.name), &line).first->second;
    check_same_definition(first, line, file_.path);
  }

  [[nodiscard]] std::optional<Card> find(std::string_view name) const {
    const auto custom = defined_.find(fold_name(name));
    if (custom != defined_.end()) return custom->second->defined;
    auto card = cards_.find(name);
    return card && card->has_rules() ? card : std::nullopt;
  }

  std::optional<Card> card_of(const DeckLine& line) {
    const std::string_view name = line.name;
    if (auto card = find(name)) return card;
    if (auto card = name.starts_with("A-") ? find(name.substr(2)) : std::nullopt) {
      warnings_.push_back(
          {file_.path, line.line,
           fmt::format("the catalogue lacks the rebalanced {}, so the original stands in", excerpt(name))});
      return card;
    }
    const auto before =
        name_before_comment(name, [this](std::string_view part) { return find(part).has_value(); });
    return before ? find(*before) : std::nullopt;
  }

  std::vector<DeckCard> board_of(const std::vector<DeckLine>& lines) {
    std::vector<DeckCard> board;
    for (const DeckLine& line : lines) {
      Card card = card_of(line).value_or(Card{.name = line.name});
      if (!card.known()) unknown_.push_back(&line);
      if (!line.set.empty()) printed_.try_emplace(card.name, &line);
      tags_[card.name].insert(line.tags.begin(), line.tags.end());
      const auto same =
          std::ranges::find_if(board, [&](const DeckCard& entry) { return entry.card.name == card.name; });
      if (same != board.end()) {
        same->count += line.count;
      } else if (line.count > 0) {
        board.push_back({.card = std::move(card), .count = line.count});
      }
    }
    return board;
  }

  Problem problem_of(const DeckLine& line) {
    if (cards_.find_or_bare(line.name).outline) {
      return {file_.path, line.line,
              fmt::format("the catalogue lacks the cost and rules of {}, which cards.csv does not give",
                          excerpt(line.name))};
    }
    auto nearest = ungarbled_name(line.name, cards_);
    if (const auto fault = format_fault(line.name); fault && !nearest) return {file_.path, line.line, *fault};
    std::vector<std::string> custom;
    for (const auto& [folded, definition] : defined_) custom.push_back(definition->name);
    std::ranges::sort(custom);
    if (!nearest) nearest = nearest_name(line.name, custom);
    if (!nearest && ++suggestions_ <= most_suggestions) nearest = cards_.suggest(line.name);
    Problem problem{file_.path,
                    line.line,
                    "no card is named " + excerpt(line.name),
                    kinds::unknown_card,
                    {{"name", line.name}}};
    if (nearest) {
      problem.reason += fmt::format("; did you mean {}?", excerpt(*nearest));
      problem.details["nearest"] = *nearest;
    }
    return problem;
  }

  /// Those of the lines, and then, with no place, what is to be said of them all.
  std::vector<Problem> problems_of_unknown() {
    const std::size_t shown =
        cards_.empty() ? std::min(unknown_.size(), most_names_without_catalogue) : unknown_.size();
    std::vector<Problem> problems;
    bool needs_remedy = shown < unknown_.size();
    for (const DeckLine* line : std::span(unknown_).first(shown)) {
      problems.push_back(problem_of(*line));
      needs_remedy =
          needs_remedy || !(problems.back().details.contains("nearest") || format_fault(line->name));
    }
    if (shown < unknown_.size())
      problems.push_back({.reason = fmt::format("and {} more", unknown_.size() - shown)});
    if (needs_remedy) {
      problems.push_back(
          cards_.empty() ? Problem{.reason = "there is no card catalogue yet", .kind = kinds::no_catalogue}
                         : Problem{.reason = "check the spelling", .kind = kinds::unknown_cards});
    }
    return problems;
  }

  const DeckFile& file_;
  const CardLookup& cards_;
  std::vector<Problem>& warnings_;
  StringMap<const DeckLine*> defined_;
  StringMap<const DeckLine*> printed_;  ///< Each card's first line that names a printing.
  StringMap<std::set<std::string>> tags_;
  std::vector<const DeckLine*> unknown_;
  std::size_t suggestions_ = 0;
};

}  // namespace

ResolvedDeck resolve_deck(const DeckFile& file, const CardLookup& cards, std::vector<Problem>& warnings) {
  return Resolver(file, cards, warnings).resolve();
}

DeckFile as_deck_file(const Deck& deck, std::string name, const DraftSet& drafted) {
  DeckFile file{.path = std::move(name), .drafted = drafted};
  for (const DeckEntry& entry : deck.main) file.main.push_back({.name = entry.name, .count = entry.count});
  for (const DeckEntry& entry : deck.sideboard)
    file.sideboard.push_back({.name = entry.name, .count = entry.count});
  return file;
}

}  // namespace ninthpick
