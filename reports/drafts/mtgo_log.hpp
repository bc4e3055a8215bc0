// A draft as an MTGO log, the one format that every draft tool reads. Imported, it is the same draft.
#pragma once

#include <string>

#include "core/drafts/draft.hpp"

namespace ninthpick {

struct MtgoLogOptions {
  bool player_names = false;
};

[[nodiscard]] std::string write_mtgo_log(const Draft& draft, const MtgoLogOptions& options = {});

}  // namespace ninthpick
