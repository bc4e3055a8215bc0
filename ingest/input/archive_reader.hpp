// libarchive over a ByteStream, so that pipes and archives within archives are read without temporary files.
#pragma once

#include <cstdint>
#include <exception>
#include <vector>

#include "ingest/input/byte_stream.hpp"

struct archive;

namespace ninthpick {

class ArchiveReader {
 public:
  enum class Kind : std::uint8_t { zip, tar, compressed };

  /// A compressed file is read as an archive of one file, under its own name.
  ArchiveReader(ByteStream& input, Kind kind);
  ArchiveReader(const ArchiveReader&) = delete;
  ArchiveReader& operator=(const ArchiveReader&) = delete;
  ~ArchiveReader() = default;

  /// The next file, valid until the next call; null at the end. Folders are passed over.
  [[nodiscard]] std::unique_ptr<ByteStream> next_file();
  /// Nothing more can be read.
  [[nodiscard]] bool broken() const { return broken_; }

 private:
  class Member;

  [[noreturn]] void fail(const std::string& name, long status);

  ByteStream& input_;
  Kind kind_;
  std::vector<char> buffer_;
  std::exception_ptr input_failure_;  // An exception cannot pass through libarchive's C frames.
  bool broken_ = false;
  std::unique_ptr<archive, int (*)(archive*)> archive_;
};

}  // namespace ninthpick
