#include "sim/duel/players/styles.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "sim/duel/players/search.hpp"

namespace ninthpick::duel {
namespace {

struct Named {
  std::string_view name;
  std::unique_ptr<Player> (*make)();
};

/// By PlayerKind.
constexpr std::array<Named, all_player_kinds.size()> players{{
    {"random", random_player},
    {"rules", rules_player},
    {"search", [] { return search_player({}); }},
}};

const Named& named(PlayerKind kind) {
  return players.at(static_cast<std::size_t>(kind));
}

class MixedPlayer final : public Player {
 public:
  explicit MixedPlayer(const Style& style)
      : attacker_(named(style.attack).make()),
        blocker_(named(style.block).make()),
        caster_(named(style.cast).make()) {}

  std::optional<Cast> cast(const View& view, Random& random) const override {
    return caster_->cast(view, random);
  }
  Squad attack(const View& view, Random& random) const override { return attacker_->attack(view, random); }
  Blocks block(const View& view, Random& random) const override { return blocker_->block(view, random); }

 private:
  std::unique_ptr<Player> attacker_;
  std::unique_ptr<Player> blocker_;
  std::unique_ptr<Player> caster_;
};

}  // namespace

std::optional<Style> Style::parse(std::string_view text) {
  std::vector<PlayerKind> kinds;
  for (const std::string_view word : split(text, '/')) {
    const auto* found = std::ranges::find(players, to_lower(trim(word)), &Named::name);
    if (found == players.end()) return std::nullopt;
    kinds.push_back(static_cast<PlayerKind>(found - players.begin()));
  }
  if (kinds.size() == 1) return Style{kinds[0], kinds[0], kinds[0]};
  return kinds.size() == 3 ? std::optional(Style{kinds[0], kinds[1], kinds[2]}) : std::nullopt;
}

std::string Style::name() const {
  if (attack == block && block == cast) return std::string(named(attack).name);
  return fmt::format("{}/{}/{}", named(attack).name, named(block).name, named(cast).name);
}

std::unique_ptr<Player> make_player(const Style& style) {
  if (style.attack == style.block && style.block == style.cast) return named(style.attack).make();
  return std::make_unique<MixedPlayer>(style);
}

}  // namespace ninthpick::duel
