// A map from two squads to a value, in one array. The solver spends most of its time looking in these, and
// std::unordered_map follows two pointers for each look.
#pragma once

#include <utility>
#include <vector>

#include "sim/solve/game.hpp"

namespace ninthpick::solve {

/// The first squad of a key is never empty. Adding a value moves the others.
template <class Value>
class Memo {
 public:
  /// Null if there is none.
  [[nodiscard]] const Value* find(Squad first, Squad second) const {
    const Slot& slot = slots_[place_of(key_of(first, second))];
    return slot.key == 0 ? nullptr : &slot.value;
  }

  /// The key must be new.
  const Value& add(Squad first, Squad second, Value value) {
    if (is_full()) {
      for (Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.key != 0) slots_[place_of(slot.key)] = std::move(slot);
      }
    }
    ++size_;
    const std::uint64_t key = key_of(first, second);
    return (slots_[place_of(key)] = {key, std::move(value)}).value;
  }

  /// The most that it will take while one more value is added. As it grows, it holds the old array too.
  [[nodiscard]] std::size_t bytes() const { return (is_full() ? 3 : 1) * slots_.size() * sizeof(Slot); }

 private:
  struct Slot {
    std::uint64_t key = 0;
    Value value;
  };
  static constexpr std::size_t first_room = 16;

  [[nodiscard]] bool is_full() const { return 2 * size_ >= slots_.size(); }

  static std::uint64_t key_of(Squad first, Squad second) {
    return std::uint64_t{first} << duel::most_creatures | second;
  }

  /// Where the key is, or else belongs.
  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = ((key ^ key >> 29U) * golden_ratio) >> static_cast<unsigned>(std::countl_zero(mask));
    while (slots_[place].key != key && slots_[place].key != 0) place = (place + 1) & mask;
    return place;
  }

  std::vector<Slot> slots_ = std::vector<Slot>(first_room);
  std::size_t size_ = 0;
};

}  // namespace ninthpick::solve
