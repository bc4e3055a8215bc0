#include "sim/duel/players/search_moves.hpp"

#include "sim/duel/players/rules.hpp"

namespace ninthpick::duel {
namespace {

constexpr std::size_t most_blocks = 8;
/// Of the blocks that are found, so many have their own neighbours tried too.
constexpr std::size_t blocks_widened = 3;

SearchMoves casts_to_try(const View& view, std::optional<Cast> by_rules) {
  SearchMoves moves;
  moves.push_back(by_rules);
  if (by_rules) {
    // Nothing in a duel punishes a full board, so a creature that does no more than that is never held back.
    const DuelPlay& play = view.me().play(by_rules->play);
    const Spell& spell = play.spell;
    if (!spell.body || spell.removal || spell.life < 0 || play.source.effect != nullptr)
      moves.push_back(std::optional<Cast>());
  }
  const Army& victims = view.opponent().army;
  const auto is_listed = [&](Cast cast) {
    return std::ranges::any_of(moves, [&](const SearchMove& move) {
      const auto& other = std::get<std::optional<Cast>>(move);
      if (!other || other->play != cast.play) return false;
      if (cast.target >= most_creatures || other->target >= most_creatures) return *other == cast;
      const auto& [one, another] = std::tie(victims[cast.target], victims[other->target]);
      return one.body == another.body && one.tapped == another.tapped;
    });
  };
  // Every spell gets a target before any gets a second.
  const Casts casts = view.casts();
  for (const bool first_targets : {true, false}) {
    for (std::size_t place = 0; place < casts.size() && !moves.full(); ++place) {
      const bool is_first = place == 0 || casts[place - 1].play != casts[place].play;
      if (is_first == first_targets && !is_listed(casts[place])) moves.push_back(std::optional(casts[place]));
    }
  }
  return moves;
}

SearchMoves attacks_to_try(const Army& army, Squad by_rules) {
  const Squad able =
      by_rules | those(army, [](const Creature& own) { return own.can_attack() && own.body.power > 0; });
  const Equals equals(army);
  SearchMoves moves;
  moves.push_back(by_rules);
  const auto add = [&](Squad attack) {
    attack = equals.pick(attack, able);
    const auto is_same = [&](const SearchMove& move) {
      return equals.pick(std::get<Squad>(move), able) == attack;
    };
    if (!moves.full() && std::ranges::none_of(moves, is_same)) moves.push_back(attack);
  };
  const auto add_neighbours = [&](Squad attack) {
    for (const std::size_t place : Places{equals.one_of_each(attack) | equals.one_of_each(able & ~attack)})
      add(attack ^ only(place));
  };
  add(0);
  add(able);
  add(able & with_any(army, keyword::flying));
  add(by_rules | (able & with_any(army, keyword::flying | keyword::vigilance)));
  Squad greatest = 0;
  for (const std::size_t place : Places{equals.one_of_each(able)}) add(greatest |= equals.of(place) & able);
  // The list grows as it is walked, so on a small board this reaches every attack.
  for (std::size_t place = 0; place < moves.size() && !moves.full(); ++place)
    add_neighbours(std::get<Squad>(moves[place]));
  return moves;
}

/// Gathers blocks near the rules' own. Blocks after which the same creatures are dead count as one.
class BlockFinder {
 public:
  BlockFinder(const Battle& battle, const Blocks& by_rules)
      : battle_(battle),
        attackers_(battle.attackers),
        defenders_(battle.defenders),
        by_rules_(judge(by_rules)) {}

  SearchMoves find() {
    consider({});
    widen(by_rules_.blocks);
    const auto first_found = best_;
    for (std::size_t place = 0; place < std::min(blocks_widened, first_found.size()); ++place)
      widen(first_found[place].blocks);
    SearchMoves moves;
    moves.push_back(by_rules_.blocks);
    for (const Judged& found : best_) moves.push_back(found.blocks);
    return moves;
  }

 private:
  struct Judged {
    Blocks blocks;
    std::pair<Squad, Squad> dead;
    int gain = 0;
    bool fatal = false;
  };

  [[nodiscard]] Judged judge(const Blocks& blocks) const {
    const Clash result = fight(battle_, blocks);
    const int swing = result.life_lost() + result.life_gained();
    return {.blocks = blocks,
            .dead = {attackers_.pick(result.dead_attackers(), battle_.attacking),
                     defenders_.pick(result.dead_blockers(), battle_.ready)},
            .gain = worth_of(battle_.attackers, result.dead_attackers()) -
                    worth_of(battle_.defenders, result.dead_blockers()) -
                    swing * std::max(1, worth_of_life(battle_.life)),
            .fatal = result.kills(battle_.life)};
  }

  void consider(const Blocks& blocks) {
    if (!is_legal(battle_, blocks)) return;
    const Judged found = judge(blocks);
    if (found.fatal || (found.dead == by_rules_.dead && found.gain <= by_rules_.gain && !by_rules_.fatal))
      return;
    const Judged* rival = std::ranges::find(best_, found.dead, &Judged::dead);
    if (rival == best_.end() && best_.full()) --rival;
    if (rival != best_.end()) {
      if (rival->gain >= found.gain) return;
      best_.erase(static_cast<std::size_t>(rival - best_.begin()));
    }
    best_.insert_in_order(found, [](const Judged& a, const Judged& b) { return a.gain > b.gain; });
  }

  /// Changes who blocks one attacker: nobody, one or two creatures, or one more or fewer than now.
  void widen(const Blocks& from) {
    Squad busy = 0;
    for (const std::size_t attacker : Places{battle_.attacking}) busy |= from[attacker];
    for (const std::size_t attacker : Places{battle_.attacking}) {
      const auto try_gang = [&](Squad gang) {
        Blocks blocks = from;
        for (const std::size_t other : Places{battle_.attacking}) blocks[other] &= ~gang;
        blocks[attacker] = gang;
        if (gang != from[attacker]) consider(blocks);
      };
      const Squad free = battle_.reaching(attacker, battle_.ready & (~busy | from[attacker]));
      try_gang(0);
      for (const std::size_t one : Places{defenders_.one_of_each(free) | battle_.reaching(attacker, busy)}) {
        try_gang(only(one));
        if (from[attacker] != 0) try_gang(from[attacker] ^ only(one));
        if ((free & only(one)) == 0) continue;
        for (const std::size_t two : Places{defenders_.one_of_each(free & ~(2 * only(one) - 1))})
          try_gang(only(one) | only(two));
      }
    }
  }

  const Battle& battle_;
  Equals attackers_;
  Equals defenders_;
  Judged by_rules_;
  FixedList<Judged, most_blocks - 1> best_;
};

}  // namespace

SearchMoves search_moves(const View& view, const Player& rules) {
  Random unused(0);
  if (view.phase() == Phase::attack) return attacks_to_try(view.me().army, rules.attack(view, unused));
  if (view.phase() != Phase::block) return casts_to_try(view, rules.cast(view, unused));
  const Battle battle = view.battle();
  return BlockFinder(battle, rules.block(view, unused)).find();
}

void make_move(Duel& duel, const SearchMove& move) {
  if (const auto* attackers = std::get_if<Squad>(&move)) {
    duel.attack(*attackers);
  } else if (const auto* blocks = std::get_if<Blocks>(&move)) {
    duel.block(*blocks);
  } else if (const auto& cast = std::get<std::optional<Cast>>(move)) {
    duel.cast(*cast);
  } else {
    duel.pass();
  }
}

}  // namespace ninthpick::duel
