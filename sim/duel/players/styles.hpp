// The players by name, and a player made of one for each kind of choice.
#pragma once

#include <string>

#include "sim/duel/player.hpp"

namespace ninthpick::duel {

enum class PlayerKind : std::uint8_t { random, rules, search };

inline constexpr std::array all_player_kinds{PlayerKind::random, PlayerKind::rules, PlayerKind::search};

struct Style {
  PlayerKind attack = PlayerKind::rules;
  PlayerKind block = PlayerKind::rules;
  PlayerKind cast = PlayerKind::rules;

  /// From "rules" or "random/rules/search", which is attack, block and cast; nothing for any other text.
  [[nodiscard]] static std::optional<Style> parse(std::string_view text);
  /// The shortest text that parse() reads as this.
  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool uses(PlayerKind kind) const { return attack == kind || block == kind || cast == kind; }
  bool operator==(const Style&) const = default;
};

[[nodiscard]] std::unique_ptr<Player> make_player(const Style& style);

/// Each creature attacks on a coin's toss, and blocks on one too; each cast is as likely as passing.
[[nodiscard]] std::unique_ptr<Player> random_player();
/// See sim/duel/players/rules.hpp.
[[nodiscard]] std::unique_ptr<Player> rules_player();

}  // namespace ninthpick::duel
