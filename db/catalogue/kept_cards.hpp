// Custom cards and the cards that logs carried. No download brings these back, so they are kept in a file of
// their own beside the catalogue, which only holds copies.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/cards/card_sink.hpp"

namespace ninthpick {

struct KeptCard {
  Card card;
  CardStanding standing = CardStanding::custom;
};

[[nodiscard]] constexpr bool is_kept(CardStanding standing) {
  return standing == CardStanding::custom || standing == CardStanding::carried;
}

/// Everything throws Error, with the remedy, if the file cannot be used. It is never replaced.
class KeptCards {
 public:
  /// Touches no file. One is made only when there is a card to keep.
  explicit KeptCards(std::filesystem::path catalogue);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] bool exists() const;
  /// In the order in which they were first kept.
  [[nodiscard]] std::vector<KeptCard> load() const;
  /// Each replaces the card of its name and standing.
  void save(std::span<const KeptCard> cards) const;
  /// Saves the cards that only the catalogue has, as far as it can be read, whatever its state or format.
  /// False if some may have been out of reach.
  [[nodiscard]] bool rescue() const;
  /// The same, but quick when the catalogue cannot have any.
  void rescue_if_needed() const;

 private:
  std::filesystem::path catalogue_;
  std::filesystem::path file_;
};

}  // namespace ninthpick
