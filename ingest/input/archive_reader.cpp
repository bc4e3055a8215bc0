#include "ingest/input/archive_reader.hpp"

#include <archive.h>
#include <archive_entry.h>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t archive_buffer_bytes = 65536;

std::string name_of(archive_entry* entry) {
  const char* name = archive_entry_pathname(entry);
  if (name == nullptr) name = archive_entry_pathname_utf8(entry);
  std::string decoded = name != nullptr ? decode_text(name) : "(unnamed)";
  return decoded.starts_with("./") ? decoded.substr(2) : decoded;
}

}  // namespace

class ArchiveReader::Member : public ByteStream {
 public:
  Member(std::string name, ArchiveReader& reader) : ByteStream(std::move(name)), reader_(reader) {}

 private:
  std::size_t produce(std::span<char> buffer) override {
    if (ended_) return 0;
    const auto count = archive_read_data(reader_.archive_.get(), buffer.data(), buffer.size());
    if (count < 0) reader_.fail(name(), count);
    ended_ = count == 0;
    return static_cast<std::size_t>(count);
  }

  ArchiveReader& reader_;
  bool ended_ = false;
};

ArchiveReader::ArchiveReader(ByteStream& input, Kind kind)
    : input_(input),
      kind_(kind),
      buffer_(archive_buffer_bytes),
      archive_(archive_read_new(), archive_read_free) {
  archive* handle = archive_.get();
  if (kind == Kind::zip) archive_read_support_format_zip_streamable(handle);
  if (kind == Kind::tar) archive_read_support_format_tar(handle);
  if (kind == Kind::compressed) {
    archive_read_support_format_raw(handle);
    archive_read_support_format_empty(handle);
    archive_read_support_filter_xz(handle);
    archive_read_support_filter_bzip2(handle);
    archive_read_support_filter_zstd(handle);
  }
  const auto read = [](archive* /*handle*/, void* self, const void** bytes) -> la_ssize_t {
    auto& reader = *static_cast<ArchiveReader*>(self);
    try {
      *bytes = reader.buffer_.data();
      return static_cast<la_ssize_t>(reader.input_.read(reader.buffer_));
    } catch (...) {
      reader.input_failure_ = std::current_exception();
      return ARCHIVE_FATAL;
    }
  };
  if (archive_read_open(handle, this, nullptr, read, nullptr) < ARCHIVE_WARN)
    fail(input_.name(), ARCHIVE_FATAL);
}

std::unique_ptr<ByteStream> ArchiveReader::next_file() {
  for (;;) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(input_.name(), ARCHIVE_FATAL);
    if (kind_ == Kind::compressed) return std::make_unique<Member>(input_.name(), *this);
    if (archive_entry_filetype(entry) != AE_IFDIR) {
      return std::make_unique<Member>(input_.name() + "/" + name_of(entry), *this);
    }
  }
}

void ArchiveReader::fail(const std::string& name, long status) {
  broken_ = status == ARCHIVE_FATAL;
  if (input_failure_) std::rethrow_exception(input_failure_);
  const char* cause = archive_error_string(archive_.get());
  throw InputError(name, 0,
                   "cannot be unpacked (" + std::string(trim(cause != nullptr ? cause : "it is cut short")) +
                       "); download or copy it again, or unpack it yourself",
                   kinds::damaged_file);
}

}  // namespace ninthpick
