// A duel's events put into words, turn by turn.
#pragma once

#include <array>
#include <span>

#include "sim/duel/events.hpp"
#include "sim/duel/side.hpp"

namespace ninthpick {

/// One side of a game, by its place in Duel::side().
struct StorySide {
  const duel::DuelDeck* deck = nullptr;
  std::string label;  ///< What the story calls it.
};

struct StoryStep {
  std::size_t side = 0;
  std::string_view action;  ///< The name of its Event::Kind.
  std::vector<std::string> cards;
  std::string text;  ///< A whole sentence, without the stop.
};

/// Turn 0 has the opening hands.
struct StoryTurn {
  int number = 0;
  std::size_t side = 0;
  std::vector<StoryStep> steps;
  // At its end, by side:
  std::array<int, 2> life{duel::starting_life, duel::starting_life};
  std::array<std::vector<std::string>, 2> creatures;  ///< "Bear (2/2)", in the order in which they came.
};

[[nodiscard]] std::vector<StoryTurn> story_of(std::span<const duel::Event> events,
                                              const std::array<StorySide, 2>& sides, Language language);

/// "2 Forest; Bear", since names have commas of their own.
[[nodiscard]] std::string counted_list(std::span<const std::string> names);

}  // namespace ninthpick
