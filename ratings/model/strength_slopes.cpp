#include "ratings/model/strength_slopes.hpp"

#include "core/support/parallel.hpp"
#include "ratings/model/softmax.hpp"

namespace ninthpick::model {
namespace {

class Pass {
 public:
  Pass(const StrengthProblem& problem, const Eigen::VectorXd& strengths)
      : problem_(problem), strengths_(strengths) {
    const Eigen::Index cards = strengths.size();
    in_draft_ = sums.score = sums.information = sums.draft_squares = sums.choices = sums.shown =
        Eigen::VectorXd::Zero(cards);
    if (static_cast<std::size_t>(cards) <= most_dense_cards)
      sums.between = Eigen::MatrixXd::Zero(cards, cards);
  }

  void add_draft(std::size_t draft) {
    for (const Choice choice : problem_.choices.of(draft)) add_choice(choice);
    sums.score += in_draft_;
    sums.draft_squares += in_draft_.cwiseAbs2();
    in_draft_.setZero();
  }

  Slopes sums;

 private:
  void add_choice(const Choice& choice) {
    const auto cards = choice.cards;
    const float* offsets =
        problem_.offsets.empty() ? nullptr : problem_.offsets.data() + problem_.choices.position_of(choice);
    if (cards.empty() || (offsets != nullptr && std::isnan(offsets[0]))) return;
    chances_.resize(cards.size());
    for (std::size_t i = 0; i < cards.size(); ++i) {
      chances_[i] = static_cast<float>(strengths_[cards[i]]) + (offsets != nullptr ? offsets[i] : 0);
      sums.shown[cards[i]] += 1;
    }
    if (cards.size() == 1) return;
    to_probabilities(std::span(chances_));
    in_draft_[choice.taken] += 1;
    for (std::size_t i = 0; i < cards.size(); ++i) {
      const CardSlot card = cards[i];
      const double chance = chances_[i];
      in_draft_[card] -= chance;
      sums.information[card] += chance * (1 - chance);
      sums.choices[card] += std::find(cards.data(), &cards[i], card) == &cards[i] ? 1 : 0;
      if (sums.between.size() == 0) continue;
      double* column = &sums.between(0, card);
      for (std::size_t j = 0; j < i; ++j) column[cards[j]] -= chance * chances_[j];
    }
  }

  const StrengthProblem& problem_;
  const Eigen::VectorXd& strengths_;
  Eigen::VectorXd in_draft_;
  std::vector<float> chances_;
};

}  // namespace

Slopes slopes_at(const StrengthProblem& problem, const Eigen::VectorXd& strengths) {
  // A fixed number of parts, added in order, so that threads change nothing.
  std::vector<Pass> parts(problem.drafts.size() < 200 ? 1 : 4, Pass(problem, strengths));
  parallel_for(parts.size(), problem.threads, [&](std::size_t part) {
    for (std::size_t i = part; i < problem.drafts.size(); i += parts.size())
      parts[part].add_draft(problem.drafts[i]);
  });
  Slopes sums = std::move(parts.front().sums);
  for (std::size_t part = 1; part < parts.size(); ++part) {
    for (const auto field :
         {&Slopes::score, &Slopes::information, &Slopes::draft_squares, &Slopes::choices, &Slopes::shown}) {
      sums.*field += parts[part].sums.*field;
    }
    sums.between += parts[part].sums.between;
  }
  if (sums.between.size() > 0) {
    // Each pair was counted one way round; two copies of one card belong on the diagonal.
    sums.between += sums.between.transpose().eval();
    sums.information += sums.between.diagonal();
    sums.between.diagonal().setZero();
  }
  return sums;
}

}  // namespace ninthpick::model
