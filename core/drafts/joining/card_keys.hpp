// Cards and packs as numbers that are the same in every account of a draft, however it spells them and in
// whatever order it shows them. Databases hold these numbers, so how they are made must never change.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/drafts/draft.hpp"

namespace ninthpick {

using CardKey = std::uint64_t;

/// The folded name of the front face, since sources differ on whether they give the back's.
[[nodiscard]] std::string front_of_name(std::string_view name);
[[nodiscard]] CardKey key_of_name(std::string_view name);

/// Remembers the keys of one table of names.
class CardKeys {
 public:
  [[nodiscard]] CardKey of(const Draft& draft, NameId card);
  [[nodiscard]] CardKey of(const Draft& draft, Pack cards);
  /// Of the second pack shown, which is the first that every source records. Nothing if the draft lacks it.
  [[nodiscard]] std::optional<CardKey> opening(const Draft& draft);

 private:
  std::shared_ptr<const NameTable> names_;
  std::vector<CardKey> keys_;  ///< 0 until it is needed.
};

}  // namespace ninthpick
