// The cells of one line of CSV, taken from the left. A cell may be quoted, but may not hold a line end.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/support/text.hpp"

namespace ninthpick::seventeen_lands {

class Cells {
 public:
  Cells(std::string_view line, char delimiter) : rest_(line), delimiter_(delimiter) {}

  [[nodiscard]] bool at_end() const { return ended_; }
  /// What is left of the line, which the caller may read itself and then skip.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  void skip(std::size_t bytes) { rest_.remove_prefix(bytes); }

  /// Without its quotes. Quotes within it are still doubled: see unescape.
  std::string_view next() {
    // Many cells are one character, for which a call to memchr is slow.
    if (rest_.size() > 1 && rest_[1] == delimiter_ && is_digit(rest_[0])) {
      const std::string_view digit = rest_.substr(0, 1);
      rest_.remove_prefix(2);
      return digit;
    }
    return next_of_any_kind();
  }

 private:
  std::string_view next_of_any_kind() {
    std::size_t from = 0;
    const std::size_t opening = rest_.starts_with(" \"") ? 1 : 0;
    const bool quoted = rest_.size() > opening && rest_[opening] == '"';
    if (quoted) {
      from = opening;
      do {
        from = std::min(rest_.find('"', from + 1), rest_.size() - 1) + 1;
      } while (from < rest_.size() && rest_[from] == '"');
    }
    const std::size_t end = std::min(rest_.find(delimiter_, from), rest_.size());
    std::string_view cell = rest_.substr(0, end);
    ended_ = end == rest_.size();
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    if (!cell.empty() && (cell.front() == ' ' || cell.back() == ' ')) cell = trim(cell);
    return quoted && cell.size() > 1 && cell.back() == '"' ? cell.substr(1, cell.size() - 2) : cell;
  }

  std::string_view rest_;
  char delimiter_;
  bool ended_ = false;
};

[[nodiscard]] inline std::string unescape(std::string_view cell) {
  std::string text;
  for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) text += cell[i];
  return text;
}

}  // namespace ninthpick::seventeen_lands
