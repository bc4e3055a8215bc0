// A database's pages. `site` writes each of them to a file and `serve` makes them on request, so the two
// cannot differ.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/sets/publish.hpp"
#include "reports/pages/site/frame.hpp"

namespace ninthpick {

struct PublicationOptions {
  PublishRequest request;
  SiteFrame frame;
  bool names = false;  ///< Whether replays hold the players' names.
};

/// It never changes once made, holds no lock on the database, and may be used from several threads.
class Publication {
 public:
  /// Fits the sets in the database, which may be empty.
  Publication(Workspace& workspace, PublicationOptions options, const Publication* earlier = nullptr);

  /// Whether PublishRequest::scores left any out.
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
