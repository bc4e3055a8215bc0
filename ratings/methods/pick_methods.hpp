// The ways of predicting a pick that `evaluate` compares, behind one interface.
#pragma once

#include <array>
#include <functional>
#include <string_view>

#include "ratings/model/pick_model.hpp"

namespace ninthpick {

enum class Method : std::uint8_t { random, score, ata, elo, rating, context };

inline constexpr std::array all_methods{Method::random, Method::score,  Method::ata,
                                        Method::elo,    Method::rating, Method::context};

[[nodiscard]] std::string_view to_string(Method method);
/// The score and ATA only put cards in order.
[[nodiscard]] constexpr bool gives_probabilities(Method method) {
  return method != Method::score && method != Method::ata;
}

/// A value for each card of each of the draft's choices, in order; the highest is the method's choice. Where
/// the method gives probabilities, they are proportional to e^value. No value depends on the card taken at
/// that choice or later. Any thread may call it.
using Predictor = std::function<std::vector<double>(const Choices& choices, std::size_t draft)>;

/// What the methods may learn from. The model and the scores are of `drafts` alone, and cover every card of
/// `choices`.
struct Lessons {
  const Choices& choices;
  const DraftSubset& drafts;
  PickModel model;
  std::vector<std::optional<double>> scores;  ///< By CardSlot.
};

/// A card with no score, or that was never taken, comes last by the score or by ATA.
[[nodiscard]] Predictor make_predictor(Method method, const Lessons& lessons);

/// By CardSlot, as CubeCobra computes it: each pick beats each other card of its pack in turn. Drafts are
/// played in order of time, then of ID.
[[nodiscard]] std::vector<double> elo_ratings(const Choices& choices, DraftSubset drafts);

}  // namespace ninthpick
