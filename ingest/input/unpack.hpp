// Compression and archives, told by content, so that every reader sees plain files.
#pragma once

#include <functional>
#include <optional>

#include "core/support/error.hpp"
#include "ingest/input/archive_reader.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

using FileVisitor = std::function<void(ByteStream&)>;
using ProblemVisitor = std::function<void(const Problem&)>;

/// Visits `input` itself, inflated if it is compressed (gzip, xz, bzip2, zstd), or each file in it if it is
/// an archive (zip, tar). An InputError, the visitor's included, goes to `reject`, and the archive's other
/// files are still visited; without `reject` it is thrown. A checksum is checked when its file is read to
/// the end.
void for_each_file(ByteStream& input, const FileVisitor& visit, const ProblemVisitor& reject = {});

/// By a file's first 512 bytes; nothing for gzip, which has a reader of its own, or for a file that is not
/// packed.
[[nodiscard]] std::optional<ArchiveReader::Kind> archive_kind(std::string_view start);

}  // namespace ninthpick
