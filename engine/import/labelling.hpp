// What the user said of an import's drafts, given to those that it can be meant for.
#pragma once

#include <map>

#include "analysis/import/import_tally.hpp"
#include "engine/import/importer.hpp"
#include "ingest/draft_receiver.hpp"

namespace ninthpick {

class Labelling {
 public:
  Labelling(const ImportOptions& options, const CardLookup& cards, std::string salt);

  /// For the draft that `found` becomes once it is joined to what is stored.
  [[nodiscard]] DraftSink::Labeller labeller_of(const FoundDraft& found);
  /// Once all is stored: marks the user's seat in each pod, and warns of what was left as it was.
  void finish(DraftStore& store, ImportTally& tally);

 private:
  struct Pod {
    std::string path;
    std::map<std::string, std::string> owners;  ///< Of the people's seats, by ID.
  };

  void give_set(Draft& draft, const std::string& path);
  void give_contributor(Draft& draft, const std::string& path);
  void mark_own_seats(DraftStore& store, ImportTally& tally) const;

  const ImportOptions& options_;
  std::vector<CardSet> sets_;
  std::string salt_;
  std::map<std::string, Pod> pods_;
  std::map<std::string, std::string>
      left_in_;             ///< By ID, the sets of the drafts that the set was not meant for.
  std::string first_left_;  ///< The file of the first.
  std::string first_path_;
  bool any_given_set_ = false;
  bool met_player_ = false;
};

}  // namespace ninthpick
