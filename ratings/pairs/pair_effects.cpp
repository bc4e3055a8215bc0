#include "ratings/pairs/pair_effects.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Core>

#include <mutex>

#include "core/support/parallel.hpp"

namespace ninthpick {
namespace {

constexpr int control_count = 16;
using Controls = Eigen::Matrix<float, control_count, 1>;
using ControlSquare = Eigen::Matrix<float, control_count, control_count>;

/// The cards on offer that one pass over the drafts follows, so that their sums stay in the processor's
/// cache.
constexpr std::size_t cards_per_pass = 32;
constexpr double control_precision = 0.25;
constexpr std::size_t nowhere = std::numeric_limits<std::size_t>::max();

/// What one drafter has done so far.
struct Past {
  ColorPool pool;
  ColorFloats taste{};  ///< How many more cards of each colour were taken than the baseline expected.
  std::vector<std::size_t> held;  ///< Places in `among`, each once.
  std::vector<std::size_t> turned_down;

  /// Each is of about unit size. The first is the constant, and the second the chance.
  [[nodiscard]] Controls controls(const ColoredCard& card, float chance) const {
    constexpr float per_share = 4;
    const ColorFloats& pull = pool.by_pull();
    const auto own = [&](const ColorFloats& shares) { return per_share * in_colors_of(shares, card.traits); };
    const float time = pool.progress();
    return Controls{{1, chance, std::sqrt(chance), time, time * time, own(pool.by_count()), own(pull),
                     own(pool.by_recency()), pool.playable(card.traits), in_colors_of(taste, card.traits) / 2,
                     static_cast<float>(turned_down.size()) / 10, per_share * pull[0], per_share * pull[1],
                     per_share * pull[2], per_share * pull[3], per_share * pull[4]}};
  }
};

/// One card on offer, and one kind of past with one other card.
struct Cell {
  Controls controls = Controls::Zero();  ///< Weighted by information.
  float offers = 0;
  float taken = 0;
  float surprise = 0;
  float squares = 0;  ///< Of each earlier draft's surprise.
  float in_draft = 0;
  std::uint32_t draft = 0;

  void add(const Sighting& seen, const Controls& weighted, std::uint32_t from) {
    if (from != draft) {
      squares += in_draft * in_draft;
      in_draft = 0;
      draft = from;
    }
    controls += weighted;
    offers += 1;
    taken += seen.taken ? 1 : 0;
    surprise += seen.surprise();
    in_draft += seen.surprise();
  }
};

/// One card on offer.
class Offered {
 public:
  explicit Offered(std::size_t others) : held_(others), turned_down_(others) {}

  void add(const Sighting& seen, const Past& past, const ColoredCard& card, std::uint32_t draft) {
    const Controls controls = past.controls(card, seen.chance);
    const Controls weighted = seen.information() * controls;
    slope_ += (seen.surprise() * controls).cast<double>();
    recent_.noalias() += weighted.lazyProduct(controls.transpose());
    if (++offers_ % float_run == 0) flush();
    for (const std::size_t other : past.held) held_[other].add(seen, weighted, draft);
    for (const std::size_t other : past.turned_down) turned_down_[other].add(seen, weighted, draft);
  }

  /// With each other card. Only `held` and `turned_down` are set.
  [[nodiscard]] std::vector<PairEffects> finish() {
    flush();
    curvature_.diagonal().array() += control_precision;
    const Eigen::LDLT<Eigen::MatrixXd> solver(curvature_);
    const double widening = dispersion();
    const auto effect_of = [&](const Cell& cell) -> PairEffect {
      const double exposure = cell.controls[0];
      if (exposure <= 0) return {};
      const Eigen::VectorXd overlap = cell.controls.cast<double>();
      const Eigen::VectorXd explained = solver.solve(overlap);
      const double information = std::max(0.0, exposure - explained.dot(overlap));
      return {.offers = cell.offers,
              .taken = cell.taken,
              .surprise = static_cast<float>(cell.surprise - explained.dot(slope_)),
              .information = static_cast<float>(information),
              .variance = static_cast<float>(widening * information),
              .exposure = cell.controls[0],
              .lopsidedness = cell.controls[0] - 2 * cell.controls[1]};
    };
    std::vector<PairEffects> effects(held_.size());
    for (std::size_t i = 0; i < effects.size(); ++i)
      effects[i] = {.held = effect_of(held_[i]), .turned_down = effect_of(turned_down_[i])};
    return effects;
  }

 private:
  /// Floats are quick to add, but only so many before they lose digits.
  static constexpr std::size_t float_run = 256;

  /// How much more whole drafts vary than independent picks would, since a drafter who likes the card takes
  /// it each time. It is pooled over the other cards: one pair's own figure is noisy, and grows with its
  /// effect.
  [[nodiscard]] double dispersion() const {
    double squares = 0;
    double information = 0;
    for (const Cell& cell : held_) {
      squares += cell.squares + cell.in_draft * cell.in_draft;
      information += cell.controls[0];
    }
    return squares > information && information > 0 ? squares / information : 1;
  }

  void flush() {
    curvature_ += recent_.cast<double>();
    recent_.setZero();
  }

  std::vector<Cell> held_;
  std::vector<Cell> turned_down_;
  std::size_t offers_ = 0;
  ControlSquare recent_ = ControlSquare::Zero();
  Eigen::MatrixXd curvature_ = Eigen::MatrixXd::Zero(control_count, control_count);
  Eigen::VectorXd slope_ = Eigen::VectorXd::Zero(control_count);
};

bool holds(const std::vector<std::size_t>& places, std::size_t place) {
  return std::ranges::find(places, place) != places.end();
}

/// Adds a draft to the sums of the cards whose places run from `first`.
void follow(const PickChances& baseline, std::uint32_t draft, std::span<const ColoredCard> cards,
            std::span<const std::size_t> places, std::size_t first, std::span<Offered> offered) {
  Past past;
  for (const Choice choice : baseline.choices().of(draft)) {
    baseline.in_choice(choice, [&](const Sighting& seen) {
      const std::size_t place = places[seen.card];
      if (place >= first && place < first + offered.size())
        offered[place - first].add(seen, past, cards[seen.card], draft);
    });
    baseline.in_choice(choice, [&](const Sighting& seen) {
      for (unsigned bits = cards[seen.card].traits.colors.bits(); bits != 0; bits &= bits - 1)
        past.taste[static_cast<std::size_t>(std::countr_zero(bits))] += seen.surprise();
      const std::size_t place = places[seen.card];
      if (seen.chance < turned_down_chance || seen.taken || place == nowhere) return;
      if (!holds(past.held, place) && !holds(past.turned_down, place)) past.turned_down.push_back(place);
    });
    past.pool.take(cards[choice.taken]);
    const std::size_t place = places[choice.taken];
    if (place == nowhere || holds(past.held, place)) continue;
    past.held.push_back(place);
    std::erase(past.turned_down, place);
  }
}

}  // namespace

PairEffect& PairEffect::operator+=(const PairEffect& other) {
  offers += other.offers;
  taken += other.taken;
  surprise += other.surprise;
  information += other.information;
  variance += other.variance;
  exposure += other.exposure;
  lopsidedness += other.lopsidedness;
  return *this;
}

std::vector<PairEffects> pair_effects(const PickChances& baseline, std::span<const ColoredCard> cards,
                                      std::span<const CardSlot> among, unsigned threads) {
  std::vector<std::size_t> places(cards.size(), nowhere);
  std::vector<PairEffects> pairs;
  pairs.reserve(among.size() * among.size() / 2);
  for (std::size_t later = 0; later < among.size(); ++later) {
    places[among[later]] = later;
    for (std::size_t earlier = 0; earlier < later; ++earlier) pairs.push_back({among[earlier], among[later]});
  }
  std::mutex mutex;
  parallel_for((among.size() + cards_per_pass - 1) / cards_per_pass, threads, [&](std::size_t pass) {
    const std::size_t first = pass * cards_per_pass;
    std::vector<Offered> offered(std::min(cards_per_pass, among.size() - first), Offered(among.size()));
    for (std::uint32_t draft = 0; draft < baseline.choices().draft_count(); ++draft)
      follow(baseline, draft, cards, places, first, offered);
    for (std::size_t place = first; place < first + offered.size(); ++place) {
      const std::vector<PairEffects> effects = offered[place - first].finish();
      // A pair has just two terms, so their order changes nothing.
      const std::lock_guard lock(mutex);
      for (std::size_t other = 0; other < among.size(); ++other) {
        if (other == place) continue;
        const auto [earlier, later] = std::minmax(other, place);
        PairEffects& pair = pairs[later * (later - 1) / 2 + earlier];
        pair.held += effects[other].held;
        pair.turned_down += effects[other].turned_down;
      }
    }
  });
  return pairs;
}

}  // namespace ninthpick
