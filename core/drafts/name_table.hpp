// Card names as they were written, each stored once. Picks hold small numbers in place of names, which is
// what lets millions of them be read, stored and counted quickly.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ninthpick {

/// A name's place in one NameTable, from 0. Two spellings of one card have two.
using NameId = std::uint32_t;

/// Open-addressed, since every line of a log is looked up here and std::unordered_map allocates for each
/// name.
class NameTable {
 public:
  NameId intern(std::string_view name);
  [[nodiscard]] std::optional<NameId> find(std::string_view name) const;

  /// The reference outlives later additions.
  [[nodiscard]] const std::string& operator[](NameId id) const { return names_[id]; }
  [[nodiscard]] std::size_t size() const { return names_.size(); }

 private:
  struct Slot {
    std::uint32_t hash = 0;  ///< 0 if the slot is free.
    NameId id = 0;
  };

  /// The name's, or the free one where it belongs.
  [[nodiscard]] std::size_t slot_of(std::string_view name, std::uint32_t hash) const;
  void grow();

  std::deque<std::string> names_;
  std::vector<Slot> slots_ = std::vector<Slot>(1024);  ///< A power of two, and at most half full.
};

}  // namespace ninthpick
