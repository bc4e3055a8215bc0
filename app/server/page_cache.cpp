#include "app/server/page_cache.hpp"

#include <zlib.h>

#include "core/support/sha256.hpp"

namespace ninthpick::server {
namespace {

constexpr std::size_t etag_digits = 20;

std::optional<std::string> gzipped(std::string& bytes) {
  constexpr int gzip_window = MAX_WBITS + 16;
  constexpr int usual_memory = 8;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size())};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzip_window, usual_memory,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    return std::nullopt;
  std::string packed(deflateBound(&stream, stream.avail_in), '\0');
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  return packed.substr(0, stream.total_out);
}

std::size_t size_of(const ServedFile& file) {
  return file.bytes.size() + (file.gzip ? file.gzip->size() : 0);
}

}  // namespace

// The tag is weak because it stands for the plain bytes and the packed ones alike.
ServedFile::ServedFile(std::string plain)
    : bytes(std::move(plain)),
      gzip(gzipped(bytes)),
      etag("W/\"" + sha256_hex(bytes).substr(0, etag_digits) + "\"") {}

std::shared_ptr<const ServedFile> PageCache::find(const std::string& path, const std::string& version) {
  const std::scoped_lock lock(mutex_);
  const auto found = by_path_.find(path);
  if (found == by_path_.end() || found->second->version != version) return nullptr;
  entries_.splice(entries_.begin(), entries_, found->second);
  return entries_.front().file;
}

void PageCache::keep(const std::string& path, std::string version, std::shared_ptr<const ServedFile> file) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = by_path_.find(path); found != by_path_.end()) drop(found->second);
  bytes_ += size_of(*file);
  entries_.push_front({path, std::move(version), std::move(file)});
  by_path_[path] = entries_.begin();
  while (bytes_ > most_bytes_) drop(std::prev(entries_.end()));
}

void PageCache::drop(Entries::iterator entry) {
  bytes_ -= size_of(*entry->file);
  by_path_.erase(entry->path);
  entries_.erase(entry);
}

}  // namespace ninthpick::server
