// gzip, inflated by ISA-L where it is installed and by zlib elsewhere. libarchive can do this too, but at
// zlib's speed, and inflating is most of the work of reading a 17Lands file.
#pragma once

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

[[nodiscard]] bool starts_gzip(std::string_view bytes);

/// Reads every member of the file. `compressed` must outlive the result.
[[nodiscard]] std::unique_ptr<ByteStream> open_gzip(ByteStream& compressed);

}  // namespace ninthpick
