// Compression and archives, told by content, so that every reader sees plain files.
#pragma once

#include <functional>

#include "core/error.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

using FileVisitor = std::function<void(ByteStream&)>;
using ProblemVisitor = std::function<void(const Problem&)>;

/// Visits `input` itself, inflated if it is compressed (gzip, xz, bzip2, zstd), or each file in it if it is
/// an archive (zip, tar). An InputError, the visitor's included, goes to `reject`, and the archive's other
/// files are still visited; without `reject` it is thrown. A checksum is checked when its file is read to
/// the end.
void for_each_file(ByteStream& input, const FileVisitor& visit, const ProblemVisitor& reject = {});

}  // namespace ninthpick
