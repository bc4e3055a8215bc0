// Somewhere to put drafts, which knows the ones that it has.
#pragma once

#include <cstdint>

#include "core/draft_merge.hpp"

namespace ninthpick {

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
};

/// What another database's user said of a draft never replaces what this one's did.
enum class Provenance : std::uint8_t { first_hand, second_hand };

class DraftSink {
 public:
  virtual ~DraftSink() = default;

  virtual AddResult add(Draft draft, Provenance provenance) = 0;
  /// Makes what was added so far lasting. What is not committed is dropped with the sink.
  virtual void commit() = 0;
};

}  // namespace ninthpick
