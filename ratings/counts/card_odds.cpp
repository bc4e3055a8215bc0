#include "ratings/counts/card_odds.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "core/cards/card_facts.hpp"
#include "core/cards/set_codes.hpp"

namespace ninthpick {
namespace {

constexpr std::array<std::string_view, 3> source_names{"booster", "observed", "uniform"};
/// Once the unopened packs hold this many copies for each card of a rarity, a card that boosters do hold
/// stays unseen less than once in a hundred (e^-5). The unseen are then promos and the like.
constexpr double copies_to_see_all = 5;

using Odds = std::map<CardId, CardOdds>;

/// What the rounds that used one set's booster showed, and their share of the draft.
struct Booster {
  std::string code;
  double weight = 0;
  std::size_t size = 0;
  std::size_t unopened_packs = 0;
  std::map<CardId, std::size_t> unopened_copies;  ///< An entry for every card shown.
};

std::vector<Booster> boosters_of(const DraftSet& set, const PickCounts& counts, const CardLookup& lookup) {
  const auto sets = lookup.sets();
  const std::size_t named = std::max<std::size_t>(set.boosters.size(), 1);
  std::vector<Booster> boosters;
  for (std::size_t i = 0; i < std::max(named, counts.rounds.size()); ++i) {
    const std::string code = catalogue_code(std::string(set.booster(static_cast<int>(i) + 1)), sets);
    const auto found = std::ranges::find(boosters, code, &Booster::code);
    Booster& booster = found != boosters.end() ? *found : boosters.emplace_back(Booster{.code = code});
    booster.weight += 1;
    if (i >= counts.rounds.size()) continue;
    const RoundCounts& round = counts.rounds[i];
    booster.size = std::max(booster.size, round.largest_pack);
    booster.unopened_packs += round.unopened_packs;
    for (CardId id = 0; id < round.shown.size(); ++id) {
      if (round.shown[id] != 0) booster.unopened_copies[id] += round.unopened_copies[id];
    }
  }
  for (auto& booster : boosters) booster.weight /= static_cast<double>(std::max(named, counts.rounds.size()));
  return boosters;
}

double arena_share(const PickCounts& counts) {
  std::size_t arena = 0;
  for (const auto& [source, drafts] : counts.drafts_by_source) {
    if (source == sources::arena || source == sources::seventeen_lands) arena += drafts;
  }
  return arena == 0 ? 0 : static_cast<double>(arena) / static_cast<double>(counts.drafts);
}

/// Each platform's booster, weighted by its drafts. Where only one is known it stands for both.
Odds catalogue_odds(const std::string& code, double on_arena, CardIndex& index) {
  Odds odds;
  for (const auto& [platform, share] :
       {std::pair{Platform::paper, 1 - on_arena}, {Platform::arena, on_arena}}) {
    if (share == 0) continue;
    auto entries = index.lookup().booster_odds(code, platform);
    if (entries.empty()) {
      entries =
          index.lookup().booster_odds(code, platform == Platform::arena ? Platform::paper : Platform::arena);
    }
    for (const auto& entry : entries) {
      CardOdds& card = odds[index.add(entry.name)];
      card.copies += share * entry.copies;
      card.rarity = entry.rarity;
    }
  }
  return odds;
}

/// Empty unless the logs have unopened packs and most of the cards shown have a known rarity.
Odds observed_odds(const Booster& booster, CardIndex& index) {
  struct Slot {
    std::size_t copies = 0;
    std::vector<CardId> shown;
    std::vector<std::string> unseen;
  };
  const auto listed = index.lookup().names_in_set(booster.code);
  const std::span sets(&booster.code, 1);
  std::map<Rarity, Slot> slots;
  for (const auto& [id, copies] : booster.unopened_copies) {
    // A guest from another set has a slot of its own, whatever its rarity at home.
    const Rarity rarity = rarity_in(index[id], sets);
    const bool guest = !listed.empty() && rarity != Rarity::basic &&
                       std::ranges::count(index[id].printings, booster.code, &Printing::set) == 0;
    Slot& slot = slots[guest ? Rarity::unknown : rarity];
    slot.copies += copies;
    slot.shown.push_back(id);
  }
  const std::size_t unknown = slots[Rarity::unknown].shown.size();
  if (booster.unopened_packs == 0 || 2 * unknown >= booster.unopened_copies.size()) return {};

  for (const auto& name : listed) {
    const auto card = index.lookup().find(name);
    if (!card) continue;
    Slot& slot = slots[rarity_in(*card, sets)];
    const auto same = [&](const auto& entry) { return index[entry.first].name == card->name; };
    if (std::ranges::none_of(booster.unopened_copies, same)) slot.unseen.push_back(name);
  }

  Odds odds;
  for (auto& [rarity, slot] : slots) {
    const auto copies = static_cast<double>(slot.copies);
    if (copies < copies_to_see_all * static_cast<double>(slot.shown.size() + slot.unseen.size())) {
      for (const auto& name : slot.unseen) slot.shown.push_back(index.add(name));
    }
    for (const CardId id : slot.shown) {
      odds[id] = {copies / static_cast<double>(booster.unopened_packs * slot.shown.size()), rarity};
    }
  }
  return odds;
}

Odds uniform_odds(const Booster& booster) {
  Odds odds;
  for (const auto& entry : booster.unopened_copies) {
    odds[entry.first].copies =
        static_cast<double>(booster.size) / static_cast<double>(booster.unopened_copies.size());
  }
  return odds;
}

}  // namespace

std::string_view to_string(OddsSource source) {
  return source_names.at(static_cast<std::size_t>(source));
}

SetOdds booster_draft_odds(const DraftSet& set, const PickCounts& counts, CardIndex& index) {
  SetOdds result;
  std::vector<std::string> codes;
  for (const auto& booster : boosters_of(set, counts, index.lookup())) {
    codes.push_back(booster.code);
    Odds odds = catalogue_odds(booster.code, arena_share(counts), index);
    if (odds.empty()) {
      odds = observed_odds(booster, index);
      result.source = std::max(result.source, odds.empty() ? OddsSource::uniform : OddsSource::observed);
    }
    if (odds.empty()) odds = uniform_odds(booster);

    result.cards.resize(index.size());
    for (const auto& [id, card] : odds) {
      CardOdds& total = result.cards[id];
      total.copies += booster.weight * card.copies;
      if (total.rarity == Rarity::unknown) total.rarity = card.rarity;
    }
  }
  for (CardId id = 0; id < result.cards.size(); ++id) {
    if (result.cards[id].rarity == Rarity::unknown) result.cards[id].rarity = rarity_in(index[id], codes);
  }
  return result;
}

SetOdds cube_odds(std::span<const double> shares, const PickCounts& counts, const CardIndex& index) {
  const double list_size = std::accumulate(shares.begin(), shares.end(), 0.0);
  std::size_t pack_size = 0;
  for (const auto& round : counts.rounds) pack_size = std::max(pack_size, round.largest_pack);

  SetOdds result{.source = OddsSource::uniform};
  for (CardId id = 0; id < index.size(); ++id) {
    const bool listed = id < shares.size() && shares[id] > 0;
    result.cards.push_back(
        {listed ? static_cast<double>(pack_size) * shares[id] / list_size : 0, rarity_in(index[id], {})});
  }
  return result;
}

}  // namespace ninthpick
