// A list with its room built in, so that a game never allocates and is copied in one piece.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace ninthpick::duel {

/// Nothing may be added once it is full.
template <class Item, std::size_t Room>
class FixedList {
 public:
  // The items are left unset, since setting them all would take longer than using the few that a game needs.
  FixedList() {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Room; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }
  [[nodiscard]] Item* begin() { return items_.data(); }
  [[nodiscard]] Item* end() { return items_.data() + size_; }
  const Item& operator[](std::size_t place) const { return items_[place]; }
  Item& operator[](std::size_t place) { return items_[place]; }

  void clear() { size_ = 0; }
  void push_back(const Item& item) { items_[size_++] = item; }

  /// Into a list that is in that order, after its equals.
  template <class Before>
  void insert_in_order(const Item& item, Before before) {
    std::size_t place = size_++;
    for (; place > 0 && before(item, items_[place - 1]); --place) items_[place] = items_[place - 1];
    items_[place] = item;
  }

  void erase(std::size_t place) {
    for (--size_; place < size_; ++place) items_[place] = items_[place + 1];
  }

  /// From a sorted list that has it. One pass with no branch is quicker than a search and a move.
  void remove_one(const Item& item) {
    --size_;
    for (std::size_t place = 0; place < size_; ++place)
      items_[place] = items_[place + (items_[place] < item ? 0 : 1)];
  }

 private:
  std::size_t size_ = 0;
  union {
    std::array<Item, Room> items_;
  };
};

}  // namespace ninthpick::duel
