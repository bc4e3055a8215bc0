// UTF-16 as a stream of UTF-8, for the readers of files too large to decode whole.
#pragma once

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

/// Null unless `input`, which must outlive the result, starts with UTF-16's byte-order mark.
[[nodiscard]] std::unique_ptr<ByteStream> open_utf16(ByteStream& input);

}  // namespace ninthpick
