#include "db/drafts/pick_text.hpp"

#include <array>
#include <bit>
#include <charconv>
#include <cstdint>
#include <cstring>

#include "core/support/limits.hpp"
#include "core/support/text.hpp"

namespace ninthpick::drafts_db {
namespace {

constexpr std::size_t most_digits = 10;

/// A number with its comma.
struct Spelling {
  std::array<char, 7> text;
  std::uint8_t length;
};

constexpr auto small_numbers = [] {
  std::array<Spelling, 4096> table{};
  for (std::size_t number = 0; number < table.size(); ++number) {
    Spelling& entry = table[number];
    entry.length = number < 10 ? 2 : number < 100 ? 3 : number < 1000 ? 4 : 5;
    std::size_t at = entry.length - 1U;
    entry.text[at] = ',';
    for (std::size_t rest = number; at > 0; rest /= 10) entry.text[--at] = static_cast<char>('0' + rest % 10);
  }
  return table;
}();

inline char* put_number(char* out, std::uint32_t number) {
  if (number < small_numbers.size()) {
    std::memcpy(out, &small_numbers[number], sizeof(Spelling));
    return out + small_numbers[number].length;
  }
  out = std::to_chars(out, out + most_digits, number).ptr;
  *out = ',';
  return out + 1;
}

/// A closing bracket takes the place of the last comma.
char* close_list(char* out) {
  if (out[-1] == ',') --out;
  *out++ = ']';
  *out++ = ',';
  return out;
}

char* put_pack(char* out, Pack pack) {
  *out++ = '[';
  for (const NameId card : pack) out = put_number(out, card);
  return close_list(out);
}

/// Reads text that ends in "]", so a run of digits cannot pass its end.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

  [[nodiscard]] bool at_end() const { return at_ == end_; }

  bool skip(char c) {
    if (at_ == end_ || *at_ != c) return false;
    ++at_;
    return true;
  }

  bool number(std::size_t bound, std::uint32_t& result) {
    // How many digits a card's number has is random, so a loop over them would mispredict. This reads up to
    // four at once: find the first byte that is no digit, drop the rest, and add neighbours pairwise.
    if (std::endian::native == std::endian::little && end_ - at_ > 4) {
      std::uint32_t bytes = 0;
      std::memcpy(&bytes, at_, sizeof bytes);
      bytes ^= 0x30303030U;
      const auto digits =
          static_cast<unsigned>(std::countr_zero((bytes | (bytes + 0x06060606U)) & 0xF0F0F0F0U)) / 8;
      if (digits > 0 && !is_digit(at_[digits])) {
        bytes <<= 32 - 8 * digits;
        bytes = (bytes * 10 + (bytes >> 8U)) & 0x00FF00FFU;
        result = (bytes * 100 + (bytes >> 16U)) & 0xFFFFU;
        at_ += digits;
        return result < bound;
      }
    }
    return long_number(bound, result);
  }

  bool long_number(std::size_t bound, std::uint32_t& result) {
    if (at_ == end_ || !is_digit(*at_)) return false;
    std::uint64_t value = 0;
    const char* start = at_;
    for (; is_digit(*at_); ++at_) value = value * 10 + static_cast<unsigned>(*at_ - '0');
    result = static_cast<std::uint32_t>(value);
    return value < bound && static_cast<std::size_t>(at_ - start) <= most_digits;
  }

  bool pack(std::size_t name_count, std::span<NameId> room, Pack& result) {
    std::size_t count = 0;
    if (!skip('[')) return false;
    if (!skip(']')) {
      do {
        if (count == room.size() || !number(name_count, room[count++])) return false;
      } while (skip(','));
      if (!skip(']')) return false;
    }
    result = room.first(count);
    return true;
  }

 private:
  const char* at_;
  const char* end_;
};

}  // namespace

void write_picks(const PickList& picks, std::string& text) {
  constexpr std::size_t punctuation = 20;
  text.resize(picks.all_cards().size() * (most_digits + 1) + (picks.size() + 1) * punctuation);
  char* out = text.data();
  *out++ = '[';
  for (const Pick pick : picks) {
    *out++ = '[';
    out = put_number(out, static_cast<std::uint32_t>(pick.pack));
    out = put_number(out, static_cast<std::uint32_t>(pick.number));
    out = close_list(put_pack(put_pack(out, pick.taken), pick.cards));
  }
  text.resize(static_cast<std::size_t>(close_list(out) - 1 - text.data()));
}

bool read_picks(std::string_view text, std::size_t name_count, PickList& picks) {
  picks.clear();
  if (text == "[]") return true;
  Cursor cursor(text);
  if (!text.ends_with(']') || !cursor.skip('[')) return false;
  std::array<NameId, limits::pack_cards> taken{};
  std::array<NameId, limits::pack_cards> shown{};
  int last_position = 0;
  do {
    std::uint32_t pack = 0;
    std::uint32_t number = 0;
    Pick pick;
    const bool read = cursor.skip('[') && cursor.number(limits::boosters + 1, pack) && cursor.skip(',') &&
                      cursor.number(limits::pack_cards + 1, number) && cursor.skip(',') &&
                      cursor.pack(name_count, taken, pick.taken) && cursor.skip(',') &&
                      cursor.pack(name_count, shown, pick.cards) && cursor.skip(']');
    pick.pack = static_cast<int>(pack);
    pick.number = static_cast<int>(number);
    if (!read || pack == 0 || number == 0 || pick.position() <= last_position) return false;
    last_position = pick.position();
    picks.push_back(pick);
  } while (cursor.skip(','));
  return cursor.skip(']') && cursor.at_end();
}

}  // namespace ninthpick::drafts_db
