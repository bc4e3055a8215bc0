// Splitting drafts so that nothing that is tested was learnt from.
#pragma once

#include "core/drafts/draft_source.hpp"

namespace ninthpick {

inline constexpr std::size_t usual_folds = 5;

struct Folds {
  std::size_t count = 0;
  std::vector<std::size_t> of_draft;  ///< In the order of the scan.
  bool whole_pods = false;            ///< Some seats were kept together.
  bool split_pod = false;             ///< All the drafts are seats of one pod, so they could not be.
  /// No further fold is tested once so many drafts have been.
  std::optional<std::size_t> enough_drafts;
};

/// Deals the drafts out in order of ID, which is a hash, so the folds are random, even and always the same.
/// Where a source gives whole pods, their seats saw the same packs and go into one fold. There are fewer
/// folds than `wanted` if there are too few drafts or pods.
[[nodiscard]] Folds deal_folds(const DraftSource& drafts, std::size_t wanted);

}  // namespace ninthpick
