#include "tests/support/packing.hpp"

#include <archive.h>
#include <archive_entry.h>

namespace ninthpick::test {
namespace {

std::string pack(const NamedFiles& files, const char* format, const char* filter) {
  std::string packed;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter != nullptr) archive_write_add_filter_by_name(writer, filter);
  archive_write_set_bytes_in_last_block(writer, 1);
  const auto append = [](archive* /*writer*/, void* out, const void* bytes, std::size_t count) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), count);
    return static_cast<la_ssize_t>(count);
  };
  archive_write_open(writer, &packed, nullptr, append, nullptr);
  for (const auto& [name, bytes] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, static_cast<la_int64_t>(bytes.size()));
    archive_write_header(writer, entry);
    archive_write_data(writer, bytes.data(), bytes.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return packed;
}

}  // namespace

std::string zip_of(const NamedFiles& files) {
  return pack(files, "zip", nullptr);
}

std::string tar_of(const NamedFiles& files) {
  return pack(files, "ustar", nullptr);
}

std::string compressed(const std::string& bytes, const char* filter) {
  return pack({{"data", bytes}}, "raw", filter);
}

}  // namespace ninthpick::test
