// A catalogue held in memory: what stands in when there is none on disk, and what tests fill by hand.
#pragma once

#include <map>

#include "core/cards/card_lookup.hpp"
#include "core/support/text.hpp"

namespace ninthpick {

/// Starts with the six basic lands.
class MemoryLookup : public CardLookup {
 public:
  MemoryLookup();

  void add(Card card);
  /// A set with odds has a booster, the same on every platform.
  void add(CardSet set, std::vector<BoosterOdds> odds = {});

  [[nodiscard]] std::optional<Card> find(std::string_view name) const override;
  [[nodiscard]] std::optional<Card> find_by_arena_id(int id) const override;
  [[nodiscard]] std::optional<Card> find_by_number(std::string_view set,
                                                   std::string_view number) const override;
  [[nodiscard]] std::optional<std::string> suggest(std::string_view name) const override;
  [[nodiscard]] std::vector<CardSet> sets() const override { return sets_; }
  [[nodiscard]] std::vector<std::string> names_in_set(std::string_view code) const override;
  [[nodiscard]] std::vector<BoosterOdds> booster_odds(std::string_view code,
                                                      Platform platform) const override;
  [[nodiscard]] std::string version() const override { return version_; }

 private:
  std::vector<Card> cards_;
  StringMap<std::size_t> by_name_;
  std::vector<CardSet> sets_;
  std::map<std::string, std::vector<BoosterOdds>, std::less<>> odds_;
  std::string version_;
};

/// Plains, Island, Swamp, Mountain, Forest and Wastes.
[[nodiscard]] const std::vector<Card>& basic_lands();

}  // namespace ninthpick
