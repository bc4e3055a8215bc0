#include "ratings/wheel/wheel_turns.hpp"

#include <algorithm>

namespace ninthpick {
namespace {

void find_returns(std::vector<Turn>& turns, int lap) {
  // Some pods throw the last cards of each booster away, which shows once a round has ended.
  const bool round_ended = !turns.empty() && turns.front().pack != turns.back().pack;
  int last_number = 0;
  for (const Turn& turn : turns) last_number = std::max(last_number, turn.number);
  for (auto turn = turns.begin(); turn != turns.end(); ++turn) {
    const std::size_t gone = static_cast<std::size_t>(lap) * turn->taken.size();
    if (turn->cards.size() <= gone || (round_ended && turn->number + lap > last_number)) continue;
    const auto later = std::find_if(turn, turns.end(), [&](const Turn& other) {
      return other.pack == turn->pack && other.number == turn->number + lap;
    });
    if (later != turns.end()) turn->returned = later->cards;
    // The size of the pack on its return is a rule of the event, and tells nothing of what is in it.
    turn->returning = turn->returned.empty() ? turn->cards.size() - gone : turn->returned.size();
  }
}

}  // namespace

std::vector<CardSlot> Turn::passed() const {
  std::vector<CardSlot> rest(cards.begin(), cards.end());
  for (const CardSlot card : taken) {
    if (const auto found = std::ranges::find(rest, card); found != rest.end()) rest.erase(found);
  }
  return rest;
}

double Turn::share_returned(std::span<const CardSlot> passed, CardSlot card) const {
  return std::min(1.0, static_cast<double>(std::ranges::count(returned, card)) /
                           static_cast<double>(std::ranges::count(passed, card)));
}

std::vector<Turn> turns_of(const Choices& choices, std::size_t draft) {
  constexpr float cards_to_commit = 8;
  std::vector<Turn> turns;
  std::array<float, all_colors.size()> held{};
  for (std::size_t i = 0; i < choices.length(draft); ++i) {
    const Choice choice = choices.at(draft, i);
    if (turns.empty() || turns.back().pack != choice.pack || turns.back().number != choice.number) {
      turns.push_back({.pack = choice.pack, .number = choice.number, .cards = choice.cards, .pool = held});
      for (float& share : turns.back().pool) share /= static_cast<float>(i) + cards_to_commit;
    }
    turns.back().taken.push_back(choice.taken);
    for (std::size_t color = 0; color < held.size(); ++color)
      held[color] += choices.cards()[choice.taken].colors.has(all_colors[color]) ? 1.0F : 0.0F;
  }
  find_returns(turns, choices.facts(draft).lap);
  return turns;
}

}  // namespace ninthpick
