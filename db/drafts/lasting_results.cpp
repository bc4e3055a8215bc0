#include "db/drafts/lasting_results.hpp"

#include "db/drafts/connection.hpp"

namespace ninthpick {
namespace {

/// It stands in the column of revisions, and is negative so that it is never one.
std::int64_t stamp_of(std::string_view digest) {
  constexpr std::size_t digits = 15;
  return -1 - std::stoll(std::string(digest.substr(0, digits)), nullptr, 16);
}

}  // namespace

LastingResults::LastingResults(const std::filesystem::path& database)
    : connection_(
          std::make_shared<drafts_db::Connection>(database, DraftStore::Access::existing, WaitNotice())),
      revision_(connection_->guarded([&] { return connection_->meta("revision"); })) {}

std::optional<std::string> LastingResults::find(const std::string& key, std::string_view digest) const {
  return connection_->guarded([&]() -> std::optional<std::string> {
    SQLite::Statement query(connection_->sql(), "SELECT value FROM cache WHERE key = ? AND revision = ?");
    query.bind(1, key);
    query.bind(2, stamp_of(digest));
    if (!query.executeStep()) return std::nullopt;
    return query.getColumn(0).getString();
  });
}

void LastingResults::keep(std::string key, std::string_view digest, std::string bytes) {
  connection_->keep_on_closing(
      {std::move(key), revision_, std::move(bytes), std::to_string(stamp_of(digest))});
}

}  // namespace ninthpick
