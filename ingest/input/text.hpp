// Text as people save it, split into lines.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "ingest/input/encoding.hpp"

namespace ninthpick {

struct Line {
  std::string_view text;   ///< Without its line end.
  std::size_t number = 0;  ///< From 1.
  bool ended = false;      ///< A line end follows, so the text is whole.
};

/// Throws InputError if the line is over the limit.
void check_line_length(std::string_view line, const std::string& path, std::size_t number);

/// Splits at LF, CRLF or CR. Throws InputError at a line over the limit.
class LineReader {
 public:
  LineReader(std::string_view text, std::string path) : rest_(text), path_(std::move(path)) {}
  [[nodiscard]] std::optional<Line> next();

 private:
  std::string_view rest_;
  std::string path_;
  std::size_t number_ = 0;
};

}  // namespace ninthpick
