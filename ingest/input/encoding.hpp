// Where bytes become text: uchardet tells the encoding, and iconv converts it.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// UTF-8 without byte-order marks, from UTF-8, UTF-16, Shift-JIS or Windows-1252. No-break spaces become
/// spaces, and what is no character becomes U+FFFD. A last character that was cut in two is dropped.
[[nodiscard]] std::string decode_text(std::string bytes);

/// UTF-16 as a stream of UTF-8, for files too large to decode whole. Null unless `input`, which must outlive
/// the result, starts with UTF-16's byte-order mark.
[[nodiscard]] std::unique_ptr<ByteStream> open_utf16(ByteStream& input);

/// What `text` says if it was written in UTF-8 but taken for Windows-1252; empty if it cannot have been.
[[nodiscard]] std::string reread_as_utf8(std::string_view text);

}  // namespace ninthpick
