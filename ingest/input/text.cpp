#include "ingest/input/text.hpp"

#include <algorithm>

#include "core/support/error.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"

namespace ninthpick {

void check_line_length(std::string_view line, const std::string& path, std::size_t number) {
  if (line.size() > limits::line_bytes)
    throw InputError(path, number, "this line is over the limit of 1 MB; check that it is the right file",
                     kinds::over_limit);
}

std::optional<Line> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  const auto* stop =
      std::find_if(rest_.data(), rest_.data() + rest_.size(), [](char c) { return c == '\n' || c == '\r'; });
  const auto length = static_cast<std::size_t>(stop - rest_.data());
  const Line line{rest_.substr(0, length), ++number_, length < rest_.size()};
  check_line_length(line.text, path_, number_);
  rest_.remove_prefix(length);
  // CR CR LF is what a second conversion to Windows line ends leaves.
  const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1;
  rest_.remove_prefix(std::min(ending, rest_.size()));
  return line;
}

}  // namespace ninthpick
