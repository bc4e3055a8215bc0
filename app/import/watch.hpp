// `import --watch`: importing again whenever the files change.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/cli/context.hpp"
#include "app/import/input_files.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

/// Looks every `interval` seconds until Ctrl-C, and calls `import` with what is new.
void watch_files(Context& context, const std::vector<std::string>& paths, double interval,
                 const std::function<void(InputFiles, DraftStore&)>& import);

}  // namespace ninthpick
