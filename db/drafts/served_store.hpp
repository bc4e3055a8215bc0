// What a server does to a database beyond reading it: strangers add drafts, but can touch only their own.
#pragma once

#include "db/drafts/store.hpp"

namespace ninthpick {

struct UploadedDraft {
  Draft draft;
  std::string token_hash;  ///< What its sender must match to delete it.
};

struct Upload {
  std::vector<UploadedDraft> drafts;
  std::vector<LoneDeck> decks;
};

struct UploadOutcome {
  enum class Kind : std::uint8_t {
    added,
    repeated,      ///< It was joined to an earlier draft of the same upload.
    present,       ///< It was there before, and is as it was.
    given_deck,    ///< It was there before, and now has the deck that was sent.
    deck_refused,  ///< It was there before, and keeps another deck, or is the operator's.
    no_draft,      ///< A deck was sent whose draft is not here.
    removed        ///< The operator removed it, and it stays so.
  };

  Kind kind = Kind::added;
  std::string id;  ///< These three are the stored draft's.
  std::string set;
  std::size_t picks = 0;
};

/// Two accounts of one draft in an upload disagree.
struct UploadConflict : std::exception {
  explicit UploadConflict(std::size_t later) : index(later) {}
  std::size_t index;
};

enum class Withdrawal : std::uint8_t { done, refused, absent };

/// For one thread at a time.
class ServedStore {
 public:
  ServedStore(const std::filesystem::path& path, DraftStore::Access access);

  [[nodiscard]] DraftStore& drafts() { return store_; }
  /// Changes whenever the drafts do, whichever program changed them.
  [[nodiscard]] std::string revision() const;

  /// All or nothing, and on the disk when it returns. No player's name is stored. `place` works out the new
  /// drafts' sets before anyone can see them. There is one outcome for each draft, then one for each deck.
  std::vector<UploadOutcome> add(Upload upload, const CardLookup& cards, const std::function<void()>& place);
  /// Overwrites an uploaded draft, if `accepts` its token's hash. It can be uploaded again.
  Withdrawal withdraw(const std::string& id, const std::function<bool(std::string_view)>& accepts);

  /// Copies the database to a new file, a few megabytes at a time. No lock is held while `between_steps`
  /// runs; other threads may use this store meanwhile, and the copy has what they wrote.
  void copy_to(const std::filesystem::path& path, const std::function<void()>& between_steps) const;

 private:
  DraftStore store_;
};

}  // namespace ninthpick
