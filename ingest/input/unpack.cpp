#include "ingest/input/unpack.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/input/archive_reader.hpp"
#include "ingest/input/gzip_stream.hpp"

namespace ninthpick {
namespace {

using namespace std::string_view_literals;
using Kind = ArchiveReader::Kind;

constexpr std::size_t tar_block = 512;
constexpr std::size_t tar_magic_offset = 257;

struct Depth {
  int archives = 0;
  int compressions = 0;  ///< Since the last archive.
};

class Unpacker {
 public:
  Unpacker(const FileVisitor& visit, const ProblemVisitor& reject) : visit_(visit), reject_(reject) {}

  void open_guarded(ByteStream& input, Depth depth) const {
    try {
      open(input, depth);
    } catch (const InputError& error) {
      if (!reject_) throw;
      reject_(error.problem());
    }
  }

 private:
  void open(ByteStream& input, Depth depth) const {
    const std::string_view start = input.peek(tar_block);
    const auto kind = archive_kind(start);
    if (!kind && !starts_gzip(start)) {
      visit_(input);
      return;
    }
    const bool archive = kind && kind != Kind::compressed;
    depth = archive ? Depth{depth.archives + 1, 0} : Depth{depth.archives, depth.compressions + 1};
    if (depth.archives > limits::archive_depth || depth.compressions > limits::archive_depth) {
      throw InputError(
          input.name(), 0,
          fmt::format("is past the limit of archives within archives, {} deep; unpack the outer one first",
                      limits::archive_depth),
          kinds::over_limit);
    }
    if (!kind) {
      open(*open_gzip(input), depth);
    } else if (archive) {
      open_archive(input, *kind, depth);
    } else {
      ArchiveReader reader(input, *kind);
      const auto inflated = reader.next_file();
      open(inflated ? *inflated : *open_bytes(input.name(), ""), depth);
    }
  }

  void open_archive(ByteStream& input, Kind kind, Depth depth) const {
    ArchiveReader reader(input, kind);
    bool any = false;
    while (const auto file = reader.next_file()) {
      any = true;
      open_guarded(*file, depth);
      if (reader.broken()) return;
    }
    if (!any)
      throw InputError(input.name(), 0, "is an archive with no files in it; check that it is the right one",
                       kinds::no_picks);
    // The checksum of a compressed tar lies just beyond the tar's padding.
    input.peek(limits::megabyte);
  }

  const FileVisitor& visit_;
  const ProblemVisitor& reject_;
};

}  // namespace

std::optional<ArchiveReader::Kind> archive_kind(std::string_view start) {
  start = start.substr(0, tar_block);
  if (start.starts_with("PK\3\4") || start.starts_with("PK\5\6")) return Kind::zip;
  if (start.size() == tar_block && start.substr(tar_magic_offset).starts_with("ustar") && start.back() == 0) {
    return Kind::tar;
  }
  const bool bzip2 = start.starts_with("BZh") && start.size() > 4 && start.substr(4).starts_with("1AY&SY");
  if (bzip2 || start.starts_with("\3757zXZ\0"sv) || start.starts_with("\x28\xb5\x2f\xfd"))
    return Kind::compressed;
  return std::nullopt;
}

void for_each_file(ByteStream& input, const FileVisitor& visit, const ProblemVisitor& reject) {
  Unpacker(visit, reject).open_guarded(input, {});
}

}  // namespace ninthpick
