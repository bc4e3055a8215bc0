#include "core/support/pointing_at.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/display_text.hpp"

namespace ninthpick {
namespace {

bool inside_character(std::string_view text, std::size_t offset) {
  return offset < text.size() && (static_cast<unsigned char>(text[offset]) & 0xC0U) == 0x80U;
}

}  // namespace

std::string pointing_at(std::string_view text, std::size_t offset, std::string_view cause) {
  constexpr std::size_t reach = 60;
  std::size_t start = offset > reach ? offset - reach : 0;
  std::size_t end = std::min(text.size(), offset + reach);
  while (start < offset && inside_character(text, start)) ++start;
  while (end > offset && inside_character(text, end)) --end;
  const std::string before = (start > 0 ? "..." : "") + printable(text.substr(start, offset - start));
  return fmt::format("{}\n  {}{}{}\n  {}^", printable(cause), before,
                     printable(text.substr(offset, end - offset)), end < text.size() ? "..." : "",
                     std::string(display_width(before), ' '));
}

}  // namespace ninthpick
