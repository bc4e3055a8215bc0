#include "sim/duel/players/rules.hpp"
#include "sim/duel/players/styles.hpp"

namespace ninthpick::duel {
namespace {

class RulesPlayer final : public Player {
 public:
  std::optional<Cast> cast(const View& view, Random& /*random*/) const override {
    return cast_by_rules(view);
  }
  Squad attack(const View& view, Random& /*random*/) const override {
    return attack_by_rules(view.me(), view.opponent());
  }
  Blocks block(const View& view, Random& /*random*/) const override { return block_by_rules(view.battle()); }
};

}  // namespace

std::unique_ptr<Player> rules_player() {
  return std::make_unique<RulesPlayer>();
}

}  // namespace ninthpick::duel
