#include "sim/mulligan/classic_model.hpp"

#include <fmt/format.h>

#include <bit>
#include <numeric>
#include <utility>

#include "core/support/problem_kinds.hpp"

namespace ninthpick {
namespace {

constexpr int dearest_cast = 5;
constexpr int never_cast = -1;
constexpr int most_colors = 3;
constexpr double mana_weight = 4;
constexpr double several_spells = 0.8;

struct SeatRules {
  std::array<double, classic_turns> weights;
  double six_card_factor;  ///< For the missing card.
};
constexpr SeatRules on_the_play{{2, 3, 3, 5, 7}, 0.90};
constexpr SeatRules on_the_draw{{1, 4, 4, 5, 6}, 0.92};

const SeatRules& rules_for(PlayOrder order) {
  return order == PlayOrder::play ? on_the_play : on_the_draw;
}

/// A hybrid symbol asks for no colour in particular.
int colors_needed(const SimDeck& deck) {
  unsigned needed = 0;
  for (const SimCard& card : deck.cards) {
    if (!card.is_spell()) continue;
    for (const ManaKinds symbol : card.uses.front().ways.back().symbols) {
      if (std::has_single_bit(symbol)) needed |= symbol;
    }
  }
  return Colors::from_bits(needed).count();
}

class ClassicPlayer : public HandModel::Player {
 public:
  explicit ClassicPlayer(const SimDeck& deck) : deck_(deck), game_(deck) {}

  HandGame keep(const OpeningHand& hand, Library& library, PlayOrder order, Random& random) override {
    const SeatRules& rules = rules_for(order);
    HandGame result;
    game_.start(hand.kept());
    for (std::size_t turn = 0; turn < rules.weights.size(); ++turn) {
      if ((turn > 0 || order == PlayOrder::draw) && !library.empty()) game_.draw(library.draw(random));
      game_.play_land(library);
      result.turns[turn] = game_.cast_spells();
      result.scores[turn] = turn_efficiency(result.turns[turn], static_cast<int>(turn) + 1);
      result.value += rules.weights[turn] * result.scores[turn];
    }
    result.value /= std::accumulate(rules.weights.begin(), rules.weights.end(), 0.0);
    result.after_penalty = result.value;
    return result;
  }

  HandGame mulligan(int taken, PlayOrder order, Random& random) override {
    OpeningHand hand{.mulligans = taken + 1};
    library_.reset(deck_);
    for (CardKind& card : std::span(hand.cards).first(hand.kept().size())) card = library_.draw(random);
    HandGame result = keep(hand, library_, order, random);
    result.after_penalty *= rules_for(order).six_card_factor;
    return result;
  }

 private:
  const SimDeck& deck_;
  ClassicGame game_;
  Library library_;
};

class ClassicModel : public HandModel {
 public:
  explicit ClassicModel(const SimDeck& deck) : deck_(deck) {}

  [[nodiscard]] HandModelTraits traits() const override {
    HandModelTraits traits;
    traits.name = "classic";
    traits.measure = "efficiency";
    traits.turn_measure = "Efficiency";
    traits.turns = classic_turns;
    traits.decimals = 3;
    traits.most_mulligans = 0;
    traits.notes = {
        "Efficiency: how fully five turns' mana is used, from 0 to 1. Spells above five mana and #late cards "
        "are never cast, and no spell draws cards or makes mana.",
        fmt::format("A mulligan is six fresh cards, counted × {:.2f} on the play and × {:.2f} on the draw.",
                    on_the_play.six_card_factor, on_the_draw.six_card_factor)};
    if (const int colors = colors_needed(deck_); colors > most_colors) {
      traits.warnings.push_back(
          {.reason = fmt::format("the classic model is meant for up to three colours, and this deck has {}",
                                 colors),
           .kind = kinds::too_many_colors});
    }
    return traits;
  }

  [[nodiscard]] std::unique_ptr<Player> player() const override {
    return std::make_unique<ClassicPlayer>(deck_);
  }

 private:
  const SimDeck& deck_;
};

}  // namespace

ClassicGame::ClassicGame(const SimDeck& deck) : deck_(deck) {
  for (const SimCard& card : deck.cards) {
    const bool late = std::ranges::count(card.entry.tags, "late") > 0;
    const bool cast = card.is_spell() && card.mana_value() <= dearest_cast && !late;
    costs_.push_back(cast ? card.mana_value() : never_cast);
    wanted_ |= kinds_in(card.symbols());
  }
}

void ClassicGame::start(std::span<const CardKind> hand) {
  hand_.assign(hand.begin(), hand.end());
  mana_.clear();
  lands_ = 0;
}

std::optional<CardKind> ClassicGame::play_land(Library& library) {
  std::ranges::sort(hand_);
  plays_.clear();
  for (const CardKind card : hand_) {
    const std::optional<LandFace>& face = deck_.cards[card].land;
    if (!face || (!plays_.empty() && plays_.back().from_hand == card)) continue;
    const bool tapped = face->enters_tapped(lands_);
    if (face->fetches.any()) {
      KindSet left = face->fetches;
      for (const CardKind target : library.cards()) {
        const std::optional<LandFace>& found = deck_.cards[target].land;
        if (left[target] && found) plays_.push_back({card, target, tapped || found->enters_tapped(lands_)});
        left.reset(target);
      }
    }
    if (plays_.empty() || plays_.back().from_hand != card) plays_.push_back({card, card, tapped});
  }
  if (plays_.empty()) return std::nullopt;
  const LandPlay play =
      *std::ranges::max_element(plays_, {}, [&](const LandPlay& choice) { return merit_of(choice); });
  hand_.erase(std::ranges::find(hand_, play.from_hand));
  if (play.land != play.from_hand) library.take(play.land);
  if (const std::optional<LandFace>& face = deck_.cards[play.land].land) mana_.add(face->mana, play.tapped);
  ++lands_;
  return play.land;
}

/// A spell is played as a land last of all; where nothing else decides, a tap land is got out of the way.
ClassicGame::Merit ClassicGame::merit_of(const LandPlay& play) {
  const std::optional<LandFace>& face = deck_.cards[play.land].land;
  if (!face) return {};
  const auto more = std::span(face->mana).first(play.tapped ? 0 : face->mana.size());
  int dearest = never_cast;
  for (std::size_t index = hand_.size(); index-- > 0;) {
    const CardKind card = hand_[index];
    if (costs_[card] <= dearest || card == play.from_hand) continue;
    if (mana_.way_to_pay(deck_.cards[card].uses.front().ways, more) != nullptr) dearest = costs_[card];
  }
  return {!deck_.cards[play.from_hand].is_spell(), dearest, evening_of(*face), play.tapped};
}

/// A colour counts for more, the fewer lands in play make it.
double ClassicGame::evening_of(const LandFace& land) const {
  const unsigned makes = kinds_in(land.mana);
  double evening = 0;
  for (unsigned left = makes & wanted_; left != 0; left &= left - 1) {
    const auto kind = static_cast<ManaKinds>(left & (0U - left));
    evening += 1.0 / (1 + mana_.sources_of(kind));
  }
  return evening;
}

TurnRecord ClassicGame::cast_spells() {
  std::ranges::sort(hand_, {}, [&](CardKind card) { return std::pair(costs_[card], card); });
  TurnRecord record{.lands = static_cast<std::uint8_t>(lands_)};
  for (std::size_t index = hand_.size(); index-- > 0 && costs_[hand_[index]] != never_cast;) {
    const Payment* const payment = mana_.way_to_pay(deck_.cards[hand_[index]].uses.front().ways);
    if (payment == nullptr) continue;
    mana_.pay(*payment);
    record.mana = static_cast<std::uint8_t>(record.mana + payment->mana());
    hand_.erase(hand_.begin() + static_cast<std::ptrdiff_t>(index));
    ++record.spells;
  }
  mana_.untap();
  return record;
}

double turn_efficiency(const TurnRecord& record, int turn) {
  const double mana = std::min(1.0, static_cast<double>(record.mana) / turn);
  const double spells = record.spells > 1 ? several_spells : record.spells;
  return (mana_weight * mana + spells) / (mana_weight + 1);
}

std::unique_ptr<HandModel> classic_model(const SimDeck& deck) {
  return std::make_unique<ClassicModel>(deck);
}

}  // namespace ninthpick
