// Results that outlast changes to the database. DraftStore::cached forgets everything at each import, so that
// it need not know what a result rests on. Here the caller says that, with a digest. Removing a draft still
// clears them all.
#pragma once

#include "db/drafts/store.hpp"

namespace ninthpick {

/// For one thread. Open it before reading what the digest is of, and let it go after that reading has ended:
/// it writes as it closes, unless the drafts changed meanwhile or it would have to wait.
class LastingResults {
 public:
  explicit LastingResults(const std::filesystem::path& database);

  /// `digest` is in hex. A key holds the result of one digest at a time.
  [[nodiscard]] std::optional<std::string> find(const std::string& key, std::string_view digest) const;
  void keep(std::string key, std::string_view digest, std::string bytes);

 private:
  std::shared_ptr<drafts_db::Connection> connection_;
  std::string revision_;
};

}  // namespace ninthpick
