#include "app/demo/invented/bot_league.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "core/drafts/draft_id.hpp"
#include "core/support/day.hpp"
#include "core/support/error.hpp"
#include "core/support/limits.hpp"
#include "core/support/parallel.hpp"

namespace ninthpick {
namespace {

constexpr int smallest_booster = 6;
constexpr int largest_booster = 30;
constexpr int largest_pod = 64;
constexpr int most_days = 36'500;
constexpr std::uint64_t first_event_number = 1'000'001;
/// The size of pool at which the colour bonus is half grown.
constexpr double open_minded_picks = 8;

class Bot {
 public:
  Bot(std::vector<double> appeal, std::span<const Colors> colors, double commitment)
      : appeal_(std::move(appeal)), colors_(colors), commitment_(commitment) {}

  /// Draws a place in the pack in proportion to e^utility. That has the distribution of the greatest
  /// utility + Gumbel noise, and needs one random number in place of one for each card.
  std::size_t take(Pack pack, Random& random) {
    const auto factors = color_factors();
    std::array<double, largest_booster> running{};
    double total = 0;
    for (std::size_t i = 0; i < pack.size(); ++i) {
      total += appeal_[pack[i]] * factors[colors_[pack[i]].bits()];
      running[i] = total;
    }
    const double drawn = random.uniform() * total;
    std::size_t place = 0;
    while (place + 1 < pack.size() && running[place] < drawn) ++place;

    ++pool_size_;
    for (std::size_t i = 0; i < all_colors.size(); ++i) {
      if (colors_[pack[place]].has(all_colors[i])) ++pool_[i];
    }
    return place;
  }

 private:
  using Factors = std::array<double, std::size_t{1} << all_colors.size()>;

  /// e^bonus for each Colors::bits.
  [[nodiscard]] Factors color_factors() const {
    Factors factors{};
    double greatest = 1;
    for (std::size_t i = 0; i < all_colors.size(); ++i) {
      const double factor = std::exp(commitment_ * pool_[i] / (pool_size_ + open_minded_picks));
      const std::size_t bit = std::size_t{1} << i;
      factors[bit] = factor;
      for (std::size_t others = 1; others < bit; ++others) {
        factors[bit | others] = std::min(factor, factors[others]);
      }
      greatest = std::max(greatest, factor);
    }
    factors[0] = std::sqrt(greatest);
    return factors;
  }

  std::vector<double> appeal_;
  std::span<const Colors> colors_;
  double commitment_;
  std::array<int, all_colors.size()> pool_{};
  int pool_size_ = 0;
};

void require_between(std::string_view what, int value, int least, int most) {
  if (value < least || value > most) {
    throw Error(fmt::format("a bot league's {} is {}; make it {} to {}", what, value, least, most));
  }
}

DraftTime time_at(std::chrono::sys_seconds moment) {
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::hh_mm_ss clock(moment - midnight);
  const std::string day = day_text(midnight);
  const std::string hour = fmt::format("{:02}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(),
                                       clock.seconds().count());
  return {.raw = day + " " + hour, .value = day + "T" + hour};
}

}  // namespace

BotLeague::BotLeague(const InventedSet& set, LeagueOptions options)
    : options_(std::move(options)), code_(set.info.code) {
  require_between("number of seats", options_.seats, 2, largest_pod);
  require_between("number of rounds", options_.rounds, 1, limits::boosters);
  require_between("booster size", options_.booster_size, smallest_booster, largest_booster);
  require_between("number of days", options_.days, 1, most_days);
  for (const StrengthShift& shift : options_.shifts) {
    require_between("shifted card", static_cast<int>(shift.card), 0, static_cast<int>(set.cards.size()) - 1);
    require_between("shifted seat", shift.seat, 0, options_.seats);
  }

  auto names = std::make_shared<NameTable>();
  for (const InventedCard& made : set.cards) {
    names->intern(made.card.name);
    colors_.push_back(made.rarity() == Rarity::basic ? Colors() : made.card.color_identity);
    appeal_.push_back(std::exp(made.strength));
  }
  names_ = std::move(names);

  for (const InventedSheet& from : set.sheets) {
    Sheet& sheet = sheets_.emplace_back(Sheet{.slots = from.slots});
    if (set.cards[from.entries.front().card].rarity() == Rarity::common) {
      sheet.slots += options_.booster_size - InventedSet::booster_size;
    }
    for (const auto& entry : from.entries) {
      sheet.cards.insert(sheet.cards.end(), static_cast<std::size_t>(entry.weight),
                         static_cast<NameId>(entry.card));
    }
  }
}

std::vector<Draft> BotLeague::pod(std::uint64_t index) const {
  Random random(options_.seed, index);
  const auto day = static_cast<int>(random.below(static_cast<std::uint32_t>(options_.days)));
  const std::chrono::seconds start =
      std::chrono::days(day) + std::chrono::seconds(random.below(24 * 60 * 60));
  const auto seats = static_cast<std::size_t>(options_.seats);
  const auto size = static_cast<std::size_t>(options_.booster_size);
  const std::size_t picks = size * static_cast<std::size_t>(options_.rounds);

  std::vector<Draft> table(seats, blank_draft(index, start));
  std::vector<Bot> bots;
  bots.reserve(seats);
  for (std::size_t i = 0; i < seats; ++i) {
    table[i].seat = static_cast<int>(i) + 1;
    if (i < options_.contributors.size()) table[i].contributor = options_.contributors[i];
    table[i].picks.reserve(picks, picks * (size + 3) / 2);
    bots.emplace_back(appeal_to(static_cast<int>(i) + 1, day), colors_, options_.commitment);
  }

  std::vector<std::vector<NameId>> packs(seats);
  for (int round = 1; round <= options_.rounds; ++round) {
    for (auto& pack : packs) pack = open_booster(random);
    for (int number = 1; number <= options_.booster_size; ++number) {
      for (std::size_t i = 0; i < seats; ++i) {
        const std::size_t place = bots[i].take(packs[i], random);
        table[i].picks.push_back({round, number, packs[i], Pack(packs[i]).subspan(place, 1)});
        packs[i].erase(packs[i].begin() + static_cast<std::ptrdiff_t>(place));
      }
      // To the next seat in odd rounds, and to the one before in even rounds.
      std::ranges::rotate(packs, round % 2 == 1 ? packs.end() - 1 : packs.begin() + 1);
    }
  }
  for (Draft& draft : table) draft.id = draft_id_from_pack(draft.picks[0].cards, *names_);
  return table;
}

std::vector<Draft> BotLeague::drafts(std::size_t count, unsigned threads) const {
  const auto seats = static_cast<std::size_t>(options_.seats);
  std::vector<Draft> all(count);
  parallel_for((count + seats - 1) / seats, threads, [&](std::size_t index) {
    std::vector<Draft> table = pod(index);
    for (std::size_t i = 0; i < seats && index * seats + i < count; ++i) {
      all[index * seats + i] = std::move(table[i]);
    }
  });
  return all;
}

std::vector<NameId> BotLeague::open_booster(Random& random) const {
  std::vector<NameId> pack;
  pack.reserve(static_cast<std::size_t>(options_.booster_size));
  for (const Sheet& sheet : sheets_) {
    for (int filled = 0; filled < sheet.slots;) {
      const NameId card = sheet.cards[random.below(static_cast<std::uint32_t>(sheet.cards.size()))];
      if (std::ranges::find(pack, card) != pack.end()) continue;
      pack.push_back(card);
      ++filled;
    }
  }
  return pack;
}

std::vector<double> BotLeague::appeal_to(int seat, int day) const {
  std::vector<double> appeal = appeal_;
  for (const StrengthShift& shift : options_.shifts) {
    if (day >= shift.from_day && (shift.seat == 0 || shift.seat == seat)) {
      appeal[shift.card] *= std::exp(shift.amount);
    }
  }
  return appeal;
}

Draft BotLeague::blank_draft(std::uint64_t index, std::chrono::seconds start) const {
  Draft draft;
  draft.source = sources::mtgo;
  draft.pod = std::to_string(first_event_number + index);
  draft.seats = options_.seats;
  draft.lap = options_.seats;
  for (int seat = 1; seat <= options_.seats; ++seat) draft.players.push_back(fmt::format("Bot {}", seat));
  draft.time = time_at(std::chrono::sys_days(options_.first_day) + start);
  draft.set.boosters.assign(static_cast<std::size_t>(options_.rounds), code_);
  draft.claim = {.set = draft.set, .authority = SetAuthority::banner};
  draft.names = names_;
  return draft;
}

}  // namespace ninthpick
