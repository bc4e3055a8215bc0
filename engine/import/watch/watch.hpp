// Following files and folders: what has become new in them since the last look.
#pragma once

#include "engine/import/watch/folder_watch.hpp"
#include "engine/import/watch/log_followers.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

class Watch {
 public:
  /// Throws if a path is wrong. Makes the database if there is none.
  Watch(Workspace& workspace, const std::vector<std::string>& paths);

  struct Changes {
    InputFiles inputs;  ///< To be imported before the next look.
    bool news = false;  ///< Arena writes all through a match, and then there is none.
  };
  /// It follows the catalogue too.
  [[nodiscard]] Changes look();
  [[nodiscard]] DraftStore& store() { return store_; }

 private:
  Workspace& workspace_;
  FolderWatch folders_;
  DraftStore store_;
  LogFollowers followers_;
};

}  // namespace ninthpick
