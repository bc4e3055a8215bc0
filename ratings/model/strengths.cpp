#include "ratings/model/strengths.hpp"

#include <Eigen/Cholesky>

#include <algorithm>
#include <utility>

#include "ratings/model/strength_slopes.hpp"

namespace ninthpick {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr std::size_t group_count = 8;
constexpr int most_passes = 30;
constexpr int rounds_a_pass = 8;
/// The usual spread counts for as much as this many well-known cards.
constexpr double spread_weight = 3;
/// A group's mean is within this many usual spreads of zero, give or take.
constexpr double mean_spread = 3;
/// A card's own design effect counts for half once its picks hold this much information.
constexpr double design_weight = 100;

class Solver {
 public:
  explicit Solver(const StrengthProblem& problem)
      : problem_(problem),
        size_(static_cast<Index>(problem.choices.cards().size())),
        usual_variance_(problem.usual_spread * problem.usual_spread),
        values_(problem.start.empty() ? VectorXd::Zero(size_)
                                      : VectorXd(VectorXd::Map(problem.start.data(), size_))),
        groups_(group_count, {0, usual_variance_}),
        members_(group_count) {
    for (Index card = 0; card < size_; ++card) members_[group_of(card)] += 1;
  }

  Strengths solve() {
    for (int pass = 0; pass < most_passes; ++pass) {
      slopes_ = model::slopes_at(problem_, values_);
      // The likelihood is nearly quadratic here, so the spreads can be settled without another pass.
      VectorXd step = VectorXd::Zero(size_);
      for (int round = 0; round < rounds_a_pass; ++round) {
        if (pass > 0 || round > 0 || !problem_.start.empty()) estimate_groups(values_ + step);
        step = newton_step();
      }
      // Far from the answer the quadratic overshoots; without the full curvature, so does a whole step.
      step = (dense() ? 1.0 : 0.6) * step.cwiseMax(-1.5).cwiseMin(1.5);
      values_ += step;
      // Newton's method squares the error, so what is left after a small step is far below the noise.
      if (size_ == 0 || step.cwiseAbs().maxCoeff() < (dense() ? 0.1 : 0.01)) break;
    }
    estimate_groups(values_);
    return result();
  }

 private:
  [[nodiscard]] bool dense() const { return slopes_.between.size() > 0; }
  [[nodiscard]] std::size_t group_of(Index card) const {
    return problem_.groups.empty() ? 0 : problem_.groups[static_cast<std::size_t>(card)];
  }
  [[nodiscard]] double precision_of(Index card) const { return 1 / groups_[group_of(card)].variance; }

  /// With a group's mean integrated out, its members' prior precision is (I − this × 11ᵀ) ÷ its variance.
  [[nodiscard]] double pooling(std::size_t group) const {
    return 1 / (members_[group] + groups_[group].variance / (mean_spread * mean_spread * usual_variance_));
  }

  [[nodiscard]] std::array<double, group_count> means_of(const VectorXd& values) const {
    std::array<double, group_count> means{};
    for (Index card = 0; card < size_; ++card) means[group_of(card)] += values[card];
    for (std::size_t group = 0; group < group_count; ++group) means[group] *= pooling(group);
    return means;
  }

  [[nodiscard]] VectorXd prior_times(const VectorXd& values) const {
    const auto means = means_of(values);
    return VectorXd::NullaryExpr(
        size_, [&](Index card) { return (values[card] - means[group_of(card)]) * precision_of(card); });
  }

  [[nodiscard]] double own_share(Index card) const {
    return slopes_.information[card] / (slopes_.information[card] + precision_of(card));
  }

  /// MacKay's (1992) update: the squared deviations over the number of cards that the data pin down.
  void estimate_groups(const VectorXd& values) {
    const auto means = means_of(values);
    std::array<double, group_count> squares{};
    std::array<double, group_count> pinned{};
    for (Index card = 0; card < size_; ++card) {
      const std::size_t group = group_of(card);
      squares[group] += std::pow(values[card] - means[group], 2);
      pinned[group] += own_share(card);
    }
    for (std::size_t group = 0; group < group_count; ++group) {
      groups_[group] = {means[group],
                        (squares[group] + spread_weight * usual_variance_) / (pinned[group] + spread_weight)};
    }
  }

  /// By conjugate gradients, which for a cube is many times quicker than factoring.
  [[nodiscard]] VectorXd newton_step() const {
    const VectorXd diagonal = VectorXd::NullaryExpr(
        size_, [&](Index card) { return slopes_.information[card] + precision_of(card); });
    VectorXd residual = slopes_.score - prior_times(values_);
    VectorXd step = VectorXd::Zero(size_);
    VectorXd direction = residual.cwiseQuotient(diagonal);
    double left = residual.dot(direction);
    for (int i = 0; i < 40 && left > 1e-6; ++i) {
      VectorXd curved = slopes_.information.cwiseProduct(direction) + prior_times(direction);
      if (dense()) curved.noalias() += slopes_.between * direction;
      const double length = left / direction.dot(curved);
      step += length * direction;
      residual -= length * curved;
      const VectorXd scaled = residual.cwiseQuotient(diagonal);
      const double before = std::exchange(left, residual.dot(scaled));
      direction = scaled + (left / before) * direction;
    }
    return step;
  }

  /// Of each value less the mean by `centre`, from the Laplace approximation to the posterior.
  [[nodiscard]] VectorXd variances(const VectorXd& centre) const {
    if (!dense())
      return VectorXd::NullaryExpr(
          size_, [&](Index card) { return 1 / (slopes_.information[card] + precision_of(card)); });
    MatrixXd curvature = slopes_.between;
    for (Index card = 0; card < size_; ++card) {
      curvature.col(card) += prior_times(VectorXd::Unit(size_, card));
      curvature(card, card) += slopes_.information[card];
    }
    const Eigen::LLT<MatrixXd> factors(curvature);
    MatrixXd contrasts = MatrixXd::Identity(size_, size_).colwise() - centre;
    factors.matrixL().solveInPlace(contrasts);
    return contrasts.colwise().squaredNorm();
  }

  /// How much more the drafts' scores vary than independent picks' would. A drafter who likes a card takes
  /// it each time, so the second time says less. Few drafts cannot show that for one card, so each card
  /// leans on the average, and none is let fall below 1.
  [[nodiscard]] VectorXd design_effects() const {
    const double average = slopes_.draft_squares.sum() / std::max(slopes_.information.sum(), 1e-9);
    return ((slopes_.draft_squares.array() + design_weight * average) /
            (slopes_.information.array() + design_weight))
        .max(1.0);
  }

  [[nodiscard]] Strengths result() const {
    VectorXd centre = (slopes_.shown.array() > 0).cast<double>();
    centre /= std::max(centre.sum(), 1.0);
    const double mean = centre.dot(values_);
    const VectorXd variance = problem_.with_errors ? variances(centre) : VectorXd::Zero(size_);
    const VectorXd design = design_effects();
    Strengths strengths{.groups = groups_};
    for (GroupPrior& group : strengths.groups) group.mean -= mean;
    for (Index card = 0; card < size_; ++card) {
      strengths.cards.push_back(
          {.value = values_[card] - mean,
           .error = std::sqrt(variance[card] * (1 + own_share(card) * (design[card] - 1))),
           .own_share = own_share(card),
           .choices = static_cast<std::size_t>(slopes_.choices[card]),
           .rated = slopes_.shown[card] > 0});
    }
    return strengths;
  }

  const StrengthProblem& problem_;
  Index size_;
  double usual_variance_;
  VectorXd values_;
  std::vector<GroupPrior> groups_;
  std::vector<double> members_;
  model::Slopes slopes_;
};

}  // namespace

Strengths fit_strengths(const StrengthProblem& problem) {
  return Solver(problem).solve();
}

}  // namespace ninthpick
