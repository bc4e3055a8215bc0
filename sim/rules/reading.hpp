// What the readers of a face share, and what each of them reads.
#pragma once

#include <algorithm>
#include <array>

#include "sim/mana/sim_deck.hpp"
#include "sim/rules/rules_text.hpp"

namespace ninthpick::rules {

/// As rules text has them, in the order of all_colors.
inline constexpr std::array color_names{"white", "blue", "black", "red", "green"};

/// A face while it is being read.
struct Reading {
  const CardFace& face;
  const SimDeck& deck;  ///< What searches find, and which colours are wanted.
  std::vector<std::string>& notes;
  Abilities abilities = abilities_of(face);  ///< What no reader has modelled yet.

  /// Adds to SimCard::simplified, once.
  void note(std::string text) {
    if (std::ranges::find(notes, text) == notes.end()) notes.push_back(std::move(text));
  }
};

/// A sentence that searches the library.
struct Search {
  KindSet finds;
  Effect::To to = Effect::To::hand;
  bool several = false;
};

/// One for each mana that the permanent makes every turn for no more than a tap.
[[nodiscard]] std::vector<ManaKinds> read_mana(Reading& reading);
[[nodiscard]] LandFace read_land(Reading& reading);
/// What casting the face does, when X is `x`.
[[nodiscard]] Effect read_effect(Reading& reading, int x);

/// From "search your library for ..." onwards; nothing if what it finds or where that goes is beyond the
/// model.
[[nodiscard]] std::optional<Search> parse_search(std::string_view text, const Reading& reading);
/// The cards that "basic plains or island" or "green creature" describes.
[[nodiscard]] KindSet described(std::string_view description, const SimDeck& deck);

}  // namespace ninthpick::rules
