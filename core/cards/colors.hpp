// Magic's five colours, and sets of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ninthpick {

enum class Color : std::uint8_t { white, blue, black, red, green };

inline constexpr std::array all_colors{Color::white, Color::blue, Color::black, Color::red, Color::green};
inline constexpr std::string_view color_letters = "WUBRG";

class Colors {
 public:
  constexpr Colors() = default;
  constexpr explicit Colors(Color color)
      : bits_(static_cast<std::uint8_t>(1U << static_cast<unsigned>(color))) {}

  /// Bit 0 is white, bit 4 green.
  [[nodiscard]] static constexpr Colors from_bits(unsigned bits) {
    Colors colors;
    colors.bits_ = static_cast<std::uint8_t>(bits & 31U);
    return colors;
  }

  /// From letters such as "WU", in any case and order; nothing if another character is among them.
  [[nodiscard]] static constexpr std::optional<Colors> parse(std::string_view letters) {
    unsigned bits = 0;
    for (const char letter : letters) {
      const auto index = std::string_view("WUBRGwubrg").find(letter);
      if (index == std::string_view::npos) return std::nullopt;
      bits |= 1U << (index % color_letters.size());
    }
    return from_bits(bits);
  }

  [[nodiscard]] constexpr unsigned bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int count() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool has(Color color) const { return (bits_ & Colors(color).bits_) != 0; }
  [[nodiscard]] constexpr bool within(Colors other) const { return (bits() & ~other.bits()) == 0; }

  /// In WUBRG order; empty for colourless.
  [[nodiscard]] std::string letters() const {
    std::string text;
    for (const Color color : all_colors) {
      if (has(color)) text += color_letters[static_cast<std::size_t>(color)];
    }
    return text;
  }

  friend constexpr Colors operator|(Colors a, Colors b) { return from_bits(a.bits() | b.bits()); }
  friend constexpr Colors operator&(Colors a, Colors b) { return from_bits(a.bits() & b.bits()); }
  constexpr bool operator==(const Colors&) const = default;

 private:
  std::uint8_t bits_ = 0;
};

}  // namespace ninthpick
