// A database's pages. `site` writes each of them to a file and `serve` makes them on request, so the two
// cannot differ.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/context.hpp"
#include "core/cards/card_list.hpp"
#include "db/drafts/store.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick {

/// Whose drafts get a replay and a deck page. The tables count the same drafts whichever it is.
enum class ReplayChoice : std::uint8_t { all_but_17lands, mine, all, none };

struct PublicationOptions {
  SiteFrame frame;
  std::vector<std::string> sets;  ///< As the user named them; none stands for all.
  std::optional<CardList> list;   ///< The cards to show of the only set.
  ReplayChoice replays = ReplayChoice::all_but_17lands;
  bool names = false;  ///< Whether replays hold the players' names.
  unsigned threads = 0;
  /// The held-out scores take longer than all the rest. Without them, a set keeps those that it had.
  bool scores = true;
};

/// It never changes once made, holds no lock on the database, and may be used from several threads.
class Publication {
 public:
  /// Fits the sets in the context's database, which may be empty, and holds a read lock on it meanwhile. A
  /// set whose drafts are as they were in `earlier` is not studied again.
  Publication(Context& context, PublicationOptions options, const Publication* earlier = nullptr);

  /// Whether PublicationOptions::scores left any out.
  [[nodiscard]] bool awaits_scores() const;

  /// Every file but the drafts' own pages.
  [[nodiscard]] std::vector<std::string> paths() const;
  /// Nothing unless the path is one of those.
  [[nodiscard]] std::optional<std::string> file(const std::string& path) const;

  /// The drafts that the lists of replays hold.
  [[nodiscard]] std::vector<std::string> draft_ids() const;
  /// A draft's replay, and its deck's page if it has a deck, by path. They are made from `store` as it is
  /// now, so a draft that was added since has them, and one that was removed has none.
  [[nodiscard]] std::map<std::string, std::string> draft_files(const std::string& id, const DraftStore& store,
                                                               const CardLookup& cards) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

}  // namespace ninthpick
