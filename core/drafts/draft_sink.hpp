// Somewhere to put drafts, which knows the ones that it has.
#pragma once

#include <cstdint>
#include <functional>

#include "core/drafts/joining/draft_merge.hpp"

namespace ninthpick {

enum class DeckOutcome : std::uint8_t {
  known,  ///< The draft has that deck, or none came.
  attached,
  passed_over,  ///< The draft keeps a later deck or the user's, or is not the sender's to change.
  waiting       ///< No draft is the deck's yet.
};

struct AddResult {
  enum class Outcome : std::uint8_t {
    added,
    extended,
    duplicate,
    removed,  ///< The user removed this draft, and it stays so.
    conflict
  };

  Outcome outcome = Outcome::added;
  std::size_t picks_added = 0;
  std::optional<PickConflict> conflict;
  /// As stored, which for a later part of a log or a later seat of a pod is not what its reader gave it.
  std::string id;
  std::size_t joined = 0;  ///< How many stored drafts turned out to be this one too, beyond the first.
  DeckOutcome deck = DeckOutcome::known;  ///< Of a stranger's account of a stored draft.
};

struct DeckResult {
  DeckOutcome outcome = DeckOutcome::attached;
  std::string id;  ///< Its draft's.
};

class DraftSink {
 public:
  /// Applies the user's word on a draft's set or contributor, once all accounts of it are joined.
  using Labeller = std::function<void(Draft&)>;

  virtual ~DraftSink() = default;

  virtual AddResult add(Draft draft, const Labeller& label) = 0;
  virtual DeckResult add_deck(const LoneDeck& deck) = 0;
  /// Makes what was added so far lasting. What is not committed is dropped with the sink.
  virtual void commit() = 0;
};

}  // namespace ninthpick
