#include "core/cards/card_name.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

using CodePoint = utf8proc_int32_t;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// A byte that is not UTF-8 stands for itself.
std::vector<CodePoint> code_points(std::string_view text) {
  std::vector<CodePoint> points;
  while (!text.empty()) {
    CodePoint point = 0;
    const auto length = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &point);
    points.push_back(length > 0 ? point : static_cast<unsigned char>(text.front()));
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  }
  return points;
}

std::string normalise(std::string_view text, int options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                   static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return std::string(text);
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

std::string_view ascii_for(CodePoint point) {
  switch (point) {
    case U'æ': return "ae";
    case U'œ': return "oe";
    case U'‘':
    case U'’':
    case U'ʼ': return "'";
    case U'“':
    case U'”': return "\"";
    case U'‐':
    case U'–':
    case U'—':
    case U'−': return "-";
    default: return {};
  }
}

std::string fold_letters(std::string_view name) {
  if (std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; })) return to_lower(name);
  constexpr CodePoint latin_end = 0x250;
  std::string folded;
  bool after_latin = false;
  for (const CodePoint point : code_points(
           normalise(name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE))) {
    if (after_latin && utf8proc_category(point) == UTF8PROC_CATEGORY_MN) continue;
    after_latin = point < latin_end;
    if (const auto ascii = ascii_for(point); !ascii.empty()) {
      folded += ascii;
      continue;
    }
    std::array<utf8proc_uint8_t, 4> encoded{};
    folded.append(encoded.begin(), encoded.begin() + utf8proc_encode_char(point, encoded.data()));
  }
  return normalise(folded, UTF8PROC_COMPOSE);
}

}  // namespace

std::string fold_name(std::string_view name) {
  const std::string letters = fold_letters(name);
  std::string folded;
  folded.reserve(letters.size());
  bool space_due = false;
  for (const char c : trim(letters)) {
    if (c == ' ' || c == '\t') {
      space_due = true;
      continue;
    }
    const bool after_slash = folded.ends_with('/');
    if (space_due && c != '/' && !after_slash) folded += ' ';
    if (c != '/' || !after_slash) folded += c;
    space_due = false;
  }
  return folded;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto from = code_points(a);
  const auto to = code_points(b);
  std::vector<std::size_t> before(to.size() + 1);
  std::vector<std::size_t> last(to.size() + 1);
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= from.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
      const bool swapped = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    before.swap(last);
    last.swap(row);
  }
  return last.back();
}

std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> candidates) {
  const std::string wanted = fold_name(name);
  // One slip in three characters still reads as the same name.
  std::size_t least = std::max<std::size_t>(1, code_points(wanted).size() / 3) + 1;
  std::optional<std::string> nearest;
  for (const auto& candidate : candidates) {
    const std::size_t distance = edit_distance(wanted, fold_name(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace ninthpick
