// Sets of plays and counters of mana, packed in machine words. For an ordinary deck each is one word.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace ninthpick::goldfish {

template <std::size_t Words>
struct Packed {
  std::array<std::uint64_t, Words> words{};

  template <class Combine>
  [[nodiscard]] Packed with(const Packed& other, Combine combine) const {
    Packed result;
    for (std::size_t i = 0; i < Words; ++i) result.words[i] = combine(words[i], other.words[i]);
    return result;
  }
  Packed operator&(const Packed& other) const {
    return with(other, [](auto a, auto b) { return a & b; });
  }
  Packed operator|(const Packed& other) const {
    return with(other, [](auto a, auto b) { return a | b; });
  }
  /// Without a branch.
  [[nodiscard]] Packed without(const Packed& other, bool when = true) const {
    return with(other, [mask = 0 - std::uint64_t{when}](auto a, auto b) { return a & ~(b & mask); });
  }

  // As a set.
  void insert(std::size_t bit) { words[bit / 64] |= std::uint64_t{1} << (bit % 64); }
  [[nodiscard]] bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t word : words) all |= word;
    return all != 0;
  }
  /// The set must not be empty, here or in the next.
  [[nodiscard]] std::size_t first() const {
    const std::size_t word = first_word();
    return 64 * word + static_cast<std::size_t>(std::countr_zero(words[word]));
  }
  void drop_first() {
    std::uint64_t& word = words[first_word()];
    word &= word - 1;
  }

  // As counters of a byte each, which the caller keeps from overflowing.
  Packed operator+(const Packed& other) const {
    return with(other, [](auto a, auto b) { return a + b; });
  }
  Packed operator-(const Packed& other) const {
    return with(other, [](auto a, auto b) { return a - b; });
  }
  [[nodiscard]] unsigned lane(std::size_t index) const {
    return (words[index / 8] >> (index % 8 * 8)) & 0xFFU;
  }
  void add_to_lane(std::size_t index, std::uint64_t amount) { words[index / 8] += amount << (index % 8 * 8); }
  /// Each word's counters must add up to less than 256.
  [[nodiscard]] int sum_of_lanes() const {
    std::uint64_t sum = 0;
    for (const std::uint64_t word : words) sum += (word * 0x0101010101010101) >> 56U;
    return static_cast<int>(sum);
  }
  [[nodiscard]] static Packed of_lanes(std::span<const std::uint8_t> counts) {
    Packed packed;
    for (std::size_t i = 0; i < counts.size(); ++i) packed.add_to_lane(i, counts[i]);
    return packed;
  }

 private:
  [[nodiscard]] std::size_t first_word() const {
    std::size_t word = 0;
    while (word + 1 < Words && words[word] == 0) ++word;
    return word;
  }
};

}  // namespace ninthpick::goldfish
