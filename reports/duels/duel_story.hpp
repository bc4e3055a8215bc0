// A duel's events put into words, turn by turn. This header is heavy: include it in source files only.
#pragma once

#include <array>
#include <span>

#include "reports/decks/sim_report.hpp"
#include "sim/duel/events.hpp"
#include "sim/duel/terms.hpp"

namespace ninthpick {

/// The decks are by their places in Duel::side(). The story calls the one that was named first A, in either
/// seat.
struct StorySides {
  std::array<const duel::DuelDeck*, 2> decks{};
  std::size_t a = 0;

  [[nodiscard]] std::size_t b() const { return 1 - a; }
  [[nodiscard]] std::string_view label(std::size_t side) const { return side == a ? "A" : "B"; }
  /// "A, on the play, is deck.txt: 40 cards, 17 lands"
  [[nodiscard]] std::string line_about(std::size_t side) const;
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

[[nodiscard]] std::vector<StoryTurn> story_of(std::span<const duel::Event> events, const StorySides& sides,
                                              Language language);

[[nodiscard]] Fields step_fields(const StoryStep& step, const StorySides& sides);
/// [{turn, player, steps: [{player, action, cards, text}], life: {A, B}, creatures: {A, B}}]
[[nodiscard]] Json story_json(std::span<const StoryTurn> turns, const StorySides& sides);
[[nodiscard]] Tone tone_of(const StoryStep& step);

}  // namespace ninthpick
