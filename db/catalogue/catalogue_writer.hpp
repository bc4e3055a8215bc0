// Adding to the card catalogue. The work is done on a copy that replaces the file at commit(), so readers are
// never held up, and a failure or a kill leaves the old catalogue whole.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/cards/card_sink.hpp"

namespace ninthpick {

struct CatalogueTotals {
  std::size_t cards = 0;
  std::size_t printings = 0;
  std::size_t sets = 0;
  std::size_t cards_added = 0;
  bool changed = false;
};

/// What is added later replaces what was known, but an empty field does so only in a custom card. Everything
/// throws Error.
class CatalogueWriter : public CardSink {
 public:
  /// Makes the file's folder if need be, and waits for any other writer, after calling `on_wait`. The cards
  /// of db/kept_cards are put in, and those of their kinds that are added are saved there at commit().
  explicit CatalogueWriter(const std::filesystem::path& file, const std::function<void()>& on_wait = {});
  ~CatalogueWriter() override;

  /// What was wrong with the old catalogue, if it could not be kept.
  [[nodiscard]] const std::optional<std::string>& discarded() const;
  /// Whether the old catalogue may have held custom cards that could be read nowhere.
  [[nodiscard]] bool may_have_lost_cards() const;

  void add_card(const CardEntry& entry) override;
  void add_listing(const ArenaListing& listing) override;
  void add_set(const CardSet& set, const std::string& type) override;
  void add_booster(const std::string& set, Platform platform, std::span<const PrintingOdds> odds) override;

  /// Adds a card, with its printings, unless more than an outline already answers to its name; says whether
  /// it did. A card of that name from MTGJSON or Scryfall will later hide it. Such cards alone leave
  /// CardLookup::empty() true.
  bool add_missing(const Card& card);

  /// Nothing can be added afterwards.
  CatalogueTotals commit();

 private:
  class Work;
  std::filesystem::path file_;
  std::unique_ptr<Work> work_;
};

}  // namespace ninthpick
