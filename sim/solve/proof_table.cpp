#include "sim/solve/proof_table.hpp"

namespace ninthpick::solve {
namespace {

using duel::Places;

constexpr std::size_t word_bits = 64;
constexpr std::size_t page_words = 4;
constexpr std::size_t page_size = page_words * word_bits;
/// Scanning more than this for each position costs more than old proofs save.
constexpr std::size_t most_pages_on_a_shelf = 256;
constexpr std::size_t shelves_for_each_ply = 4;

/// Each has 32 columns. A squad is a set of them, and a number is the set of those below it.
enum Group : std::uint8_t { time, own_life, other_life, own_alive, other_gone, readiness, groups };
constexpr std::size_t group_size = duel::most_creatures;

using Column = std::array<std::uint64_t, page_words>;

/// Numbers beyond the columns look alike there, and are told apart by Entry::answers.
Squad below(int number) {
  return duel::only(static_cast<std::size_t>(std::clamp(number, 0, int{group_size} - 1))) - 1;
}

/// What the favoured side has going for it, or what a proof needs it to have.
std::array<Squad, groups> assets_of(const Position& position, std::size_t side, const Proof& limits) {
  const Squad turns = below((limits.ply - position.ply + 2) / 2);
  constexpr int top = group_size - 1;
  return {limits.wins ? turns : below(top - duel::size_of(turns)),
          below(limits.least_life),
          below(top - limits.most_life),
          position.alive[side],
          ~position.alive[1 - side],
          side == position.defender() ? position.ready : ~position.ready};
}

std::size_t shelf_of(const Position& position, const Question& question, bool wins) {
  return static_cast<std::size_t>(position.ply) * shelves_for_each_ply + 2 * question.hero + (wins ? 1 : 0);
}

struct Entry {
  Proof proof;
  Squad heroes = 0;

  /// The other squads are known to fit.
  [[nodiscard]] bool answers(const Position& position, const Question& question) const {
    const std::size_t side = proof.favours(question);
    return (proof.any_heroes || heroes == position.alive[question.hero]) &&
           (proof.wins ? proof.ply <= question.last_ply : proof.ply >= question.last_ply) &&
           position.life[side] >= proof.least_life && position.life[1 - side] <= proof.most_life;
  }
};

}  // namespace

struct ProofTable::Page {
  std::size_t size = 0;
  Column used{};
  std::array<Column, groups * group_size> needs{};
  std::array<Entry, page_size> entries;
};

ProofTable::ProofTable(const Rules& rules, Meter& meter, std::size_t bytes)
    : rules_(rules),
      meter_(meter),
      pages_left_(bytes / sizeof(Page)),
      shelves_(rules.game.arrivals.size() * shelves_for_each_ply) {}

ProofTable::~ProofTable() = default;

std::optional<Proof> ProofTable::find(const Position& position, const Question& question, bool wins) const {
  const Shelf& shelf = shelves_[shelf_of(position, question, wins)];
  if (shelf.empty()) return std::nullopt;
  const std::size_t side = wins ? question.hero : 1 - question.hero;
  const Roster& own = rules_.rosters[side];
  const Roster& other = rules_.rosters[1 - side];
  const auto held = assets_of(position, side,
                              {.wins = wins,
                               .ply = question.last_ply,
                               .least_life = position.life[side],
                               .most_life = position.life[1 - side]});
  // A proof that needs more of something needs the next one too, so one column stands for the rest.
  const std::array<Squad, groups> lacking{
      held[time] + 1,
      held[own_life] + 1,
      held[other_life] + 1,
      own.first_lacking(position.alive[side]),
      other.last_held(position.alive[1 - side]),
      side == position.defender() ? own.first_lacking(position.ready) : other.last_held(position.ready)};
  duel::FixedList<std::uint8_t, groups * group_size> columns;
  for (std::size_t group = 0; group < groups; ++group) {
    for (const std::size_t place : Places{lacking[group]})
      columns.push_back(static_cast<std::uint8_t>(group * group_size + place));
  }
  for (std::size_t number = shelf.size(); number-- > 0;) {
    meter_.spend(1);
    const Page& page = *shelf[number];
    Column unfit{};
    for (const std::uint8_t column : columns) {
      const Column& needs = page.needs[column];
      unfit = {unfit[0] | needs[0], unfit[1] | needs[1], unfit[2] | needs[2], unfit[3] | needs[3]};
    }
    for (std::size_t word = 0; word < page_words; ++word) {
      for (std::uint64_t fit = page.used[word] & ~unfit[word]; fit != 0; fit &= fit - 1) {
        const Entry& entry = page.entries[word * word_bits + static_cast<std::size_t>(std::countr_zero(fit))];
        if (entry.answers(position, question)) return entry.proof;
      }
    }
  }
  return std::nullopt;
}

void ProofTable::add(const Position& position, const Question& question, const Proof& proof) {
  Shelf& shelf = shelves_[shelf_of(position, question, proof.wins)];
  if (shelf.empty() || shelf.back()->size == page_size) {
    if (!shelf.empty() && (pages_left_ == 0 || shelf.size() == most_pages_on_a_shelf)) {
      shelf.erase(shelf.begin());
    } else if (pages_left_ > 0) {
      --pages_left_;
    }
    shelf.push_back(std::make_unique<Page>());
  }
  Page& page = *shelf.back();
  const std::size_t word = page.size / word_bits;
  const std::uint64_t bit = std::uint64_t{1} << page.size % word_bits;
  page.entries[page.size++] = {proof, position.alive[question.hero]};
  page.used[word] |= bit;
  const auto needs = assets_of(position, proof.favours(question), proof);
  for (std::size_t group = 0; group < groups; ++group) {
    for (const std::size_t place : Places{needs[group]}) page.needs[group * group_size + place][word] |= bit;
  }
}

}  // namespace ninthpick::solve
