// Lines of a file of any size, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

struct StreamedLine {
  std::string_view text;   ///< Without its line end. Valid until the next line is read.
  std::size_t number = 0;  ///< From 1.
  bool shortened = false;  ///< Only the start of the line is given.
};

/// Splits at LF or CRLF. Of a line over `longest` bytes it gives that many and passes over the rest.
class LineStream {
 public:
  LineStream(ByteStream& input, std::size_t longest);
  [[nodiscard]] std::optional<StreamedLine> next();

 private:
  ByteStream& input_;
  std::size_t longest_;
  std::vector<char> buffer_;
  std::string_view unread_;
  std::string line_;
  std::size_t number_ = 0;
};

}  // namespace ninthpick
