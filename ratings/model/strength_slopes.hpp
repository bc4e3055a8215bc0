// One pass over the choices for Newton's method in ratings/model/strengths.hpp: the slope and the curvature
// of the log-likelihood in each card's strength.
#pragma once

#include <Eigen/Core>

#include "ratings/model/strengths.hpp"

namespace ninthpick::model {

/// Past this many cards the information is kept as its diagonal alone, since inverting it would take too
/// long.
inline constexpr std::size_t most_dense_cards = 1500;

struct Slopes {
  Eigen::VectorXd score;
  Eigen::VectorXd information;    ///< The diagonal.
  Eigen::MatrixXd between;        ///< The rest, with a zero diagonal; empty past most_dense_cards.
  Eigen::VectorXd draft_squares;  ///< The sum of the squares of each draft's score.
  Eigen::VectorXd choices;        ///< The packs of two cards or more that held the card.
  Eigen::VectorXd shown;          ///< The copies in any pack.
};

[[nodiscard]] Slopes slopes_at(const StrengthProblem& problem, const Eigen::VectorXd& strengths);

}  // namespace ninthpick::model
