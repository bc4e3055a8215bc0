#include "sim/duel/players/styles.hpp"

namespace ninthpick::duel {
namespace {

class RandomPlayer final : public Player {
 public:
  std::optional<Cast> cast(const View& view, Random& random) const override {
    const Casts casts = view.casts();
    const std::size_t choice = random.below(static_cast<std::uint32_t>(casts.size() + 1));
    return choice < casts.size() ? std::optional(casts[choice]) : std::nullopt;
  }

  Squad attack(const View& view, Random& random) const override {
    return able_to_attack(view.me().army) & static_cast<Squad>(random.next());
  }

  Blocks block(const View& view, Random& random) const override {
    const Battle battle = view.battle();
    Blocks blocks{};
    for (const std::size_t blocker : Places{battle.ready & static_cast<Squad>(random.next())}) {
      FixedList<std::size_t, most_creatures> in_reach;
      for (const std::size_t attacker : Places{battle.attacking}) {
        if (battle.reaching(attacker, only(blocker)) != 0) in_reach.push_back(attacker);
      }
      if (!in_reach.empty())
        blocks[in_reach[random.below(static_cast<std::uint32_t>(in_reach.size()))]] |= only(blocker);
    }
    for (const std::size_t attacker : Places{battle.attacking}) {
      if (size_of(blocks[attacker]) < battle.fewest_on(attacker)) blocks[attacker] = 0;
    }
    return blocks;
  }
};

}  // namespace

std::unique_ptr<Player> random_player() {
  return std::make_unique<RandomPlayer>();
}

}  // namespace ninthpick::duel
